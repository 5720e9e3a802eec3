# test:  the goal as `pnp odds` reads it. The card prints its chance, and checks try the pictured dice against it.
# dice:  a roll that succeeds, in groups; 0 is a die that does not matter.
# scene: back to front, each [prop, x, y, scale, colour]. See mosaic.html.

- name: Water into Wine
  goal: One of every number, 1 to 6
  test: straight(6d6)
  dice: [[1, 2, 3, 4, 5, 6]]
  passage: John 2:1–11
  line: Six stone jars, and the best is served last.
  ground: floor
  scene:
    - [christ, 11, 38, 1, purple]
    - [jar, 26, 30, 0.85, white]
    - [jar, 34, 30, 0.85, stone]
    - [jar, 42, 30, 0.85, white]
    - [jar, 23, 39, 0.95, clay]
    - [jar, 32.5, 39, 0.95, red]
    - [jar, 42, 39, 0.95, clay]
    - [grapes, 31, 17, 1.2, purple]

- name: The Two Blind Men
  goal: Three pairs, all different
  test: pairs(6d6) == 3
  dice: [[2, 2], [3, 3], [6, 6]]
  passage: Matthew 9:27–31
  line: They follow a voice, and leave by sight.
  ground: meadow
  scene:
    - [eye, 29, 14, 1, lapis]
    - [christ, 11, 38, 1, purple]
    - [kneeler, 39, 37, -1, green]
    - [kneeler, 28, 39, -1, red]

- name: The Great Catch
  goal: A total of more than 25
  test: 6d6 > 25
  sum: true
  dice: [[6, 5, 5, 4, 4, 2]]
  passage: Luke 5:1–11
  line: One more cast, and the nets begin to tear.
  ground: sea
  scene:
    - [christ, 17, 27, 0.8, purple]
    - [saint, 32, 28, -0.72, white]
    - [boat, 25, 27, 1, wood]
    - [net, 26, 39, 1, white]
    - [fish, 21, 30, 0.75, white]
    - [fish, 31, 31, -0.75, clay]
    - [fish, 22, 34.5, -0.75, gold]
    - [fish, 29, 36, 0.75, white]
    - [fish, 6, 35, 0.8, white]
    - [fish, 45, 34, -0.8, gold]

- name: Stilling the Storm
  goal: A total of less than 15
  test: 6d6 < 15
  sum: true
  dice: [[1, 1, 2, 3, 3, 4]]
  passage: Mark 4:35–41
  line: A word is spoken, and the wind lies down.
  ground: sea
  scene:
    - [cloud, 41, 15, 1.1, lapis]
    - [sail, 27, 31, 1, white]
    - [christ, 13, 35, 0.85, purple]
    - [saint, 35, 36, -0.6, green]
    - [boat, 24, 36, 1.05, wood]

- name: Loaves and Fishes
  goal: Only 5s and 2s, in any mix
  test: count(6d6, [2, 5]) == 6
  dice: [[5, 5, 5, 5], [2, 2]]
  passage: Mark 6:30–44
  line: Five loaves, two fish, and nobody hungry.
  ground: meadow
  scene:
    - [glory, 25, 21, 1, lapis]
    - [loaf, 21, 17, 1.1, white]
    - [loaf, 29, 17, 1.1, white]
    - [loaf, 17.5, 22.5, 1.1, white]
    - [loaf, 32.5, 22.5, 1.1, white]
    - [loaf, 25, 22, 1.1, white]
    - [basket, 25, 37, 1.9, clay]
    - [fish, 8.5, 33, 1.4, sky]
    - [fish, 41.5, 33, -1.4, sky]

- name: Walking on Water
  goal: Any run of five numbers
  test: straight(6d6, 5)
  dice: [[2, 3, 4, 5, 6], [0]]
  passage: Matthew 14:22–33
  line: Peter sinks, and a hand is there.
  ground: sea
  scene:
    - [sail, 41, 26, 0.55, white]
    - [boat, 40, 28, 0.48, wood]
    - [christ, 16, 34, 1.05, purple]
    - [kneeler, 32, 42, -1.05, white]

- name: Raising Lazarus
  goal: At least four 4s
  test: count(6d6, 4) >= 4
  dice: [[4, 4, 4, 4], [0, 0]]
  passage: John 11:38–44
  line: Four days in the tomb, he hears his name.
  ground: rock
  scene:
    - [shrine, 35, 36, 1, black]
    - [shroud, 35, 35, 1, white]
    - [christ, 12, 38, 1, purple]
    - [kneeler, 23, 40, -0.7, red]

- name: Jairus’s Daughter
  goal: A total of exactly 12
  test: 6d6 == 12
  sum: true
  dice: [[1, 1, 2, 2, 3, 3]]
  passage: Mark 5:35–43
  line: Twelve years old, awake, and ready to eat.
  ground: floor
  scene:
    - [curtain, 25, 0, 1, red]
    - [christ, 11, 38, 1, purple]
    - [woman, 38, 34.5, -0.62, sky]
    - [bed, 33, 38, 1, green]

- name: The Bent Woman
  goal: A total of exactly 18
  test: 6d6 == 18
  sum: true
  dice: [[1, 2, 3, 3, 4, 5]]
  passage: Luke 13:10–17
  line: After eighteen years, she sees the sky.
  ground: floor
  scene:
    - [column, 4, 32, 1, white]
    - [column, 46, 32, 1, white]
    - [christ, 15, 38, 1.05, purple]
    - [woman, 34, 38, -1, red]
    - [dove, 27, 12, 1, lapis]

- name: The Seven Baskets
  goal: A total of 7, 14, 21, 28 or 35
  test: 6d6 % 7 == 0
  sum: true
  dice: [[1, 1, 3, 5, 5, 6]]
  passage: Mark 8:1–10
  line: Four thousand eat, and there is more.
  ground: meadow
  scene:
    - [palm-tree, 9, 29, 1.7, green]
    - [palm-tree, 41, 29, -1.7, green]
    - [christ, 24.5, 28, 0.9, purple]
    - [bread, 13.5, 33, 0.8, clay]
    - [bread, 25, 33, 0.8, wood]
    - [bread, 36.5, 33, 0.8, clay]
    - [bread, 7.5, 39.5, 0.8, wood]
    - [bread, 19.2, 39.5, 0.8, clay]
    - [bread, 30.8, 39.5, 0.8, clay]
    - [bread, 42.5, 39.5, 0.8, wood]

- name: Through the Roof
  goal: Any four of a kind
  test: of_a_kind(6d6, 4)
  dice: [[3, 3, 3, 3], [0, 0]]
  passage: Mark 2:1–12
  line: Four friends find another way in.
  ground: floor
  scene:
    - [man, 21, 17, 0.46, green]
    - [man, 26, 16, 0.46, lapis]
    - [man, 33, 16, -0.46, white]
    - [man, 38, 18, -0.46, red]
    - [roof, 30, 16, 1, clay]
    - [man, 36, 32, -0.48, white]
    - [bed, 30, 35, 0.85, lapis]
    - [christ, 8.5, 39, 0.85, purple]

- name: The Pool of Bethesda
  goal: Any five of a kind
  test: of_a_kind(6d6, 5)
  dice: [[5, 5, 5, 5, 5], [0]]
  passage: John 5:1–9
  line: Five porches, one mat, and a walk home.
  ground: sea
  scene:
    - [porches, 25, 27, 1, white]
    - [dove, 25, 12, 1.1, lapis]
    - [paving, 25, 40, 1, stone]
    - [christ, 11, 39, 0.9, purple]
    - [mat, 41, 23, 1, red]
    - [man, 38, 39, -0.8, green]

- name: The Transfiguration
  goal: Two different triples
  test: of_a_kind(6d6, 3, 3)
  dice: [[6, 6, 6], [1, 1, 1]]
  passage: Mark 9:2–8
  line: Three stand in the light; three look on.
  ground: rock
  scene:
    - [glory, 25, 17, 1, lapis]
    - [christ, 24.5, 30, 0.95, white]
    - [saint, 8, 32, 0.7, red]
    - [saint, 42, 32, -0.7, green]
    - [kneeler, 14, 40, 0.55, lapis]
    - [kneeler, 27, 40.5, -0.55, clay]
    - [kneeler, 36, 40, -0.55, purple]

- name: The Coin in the Fish
  goal: Only even numbers
  test: count(6d6, [2, 4, 6]) == 6
  dice: [[2, 2, 4, 4, 6, 6]]
  passage: Matthew 17:24–27
  line: One coin settles the tax for two.
  ground: sea
  scene:
    - [glory, 25, 14, 0.7, red]
    - [coin, 25, 13.5, 2.2, gold]
    - [fish, 26, 28, 3.3, white]
    - [fish, 9, 37, -0.7, gold]
    - [fish, 41, 37, 0.7, clay]

- name: The Ten Made Clean
  goal: At least three 1s
  test: count(6d6, 1) >= 3
  dice: [[1, 1, 1], [0, 0, 0]]
  passage: Luke 17:11–19
  line: Ten are healed. One turns back in thanks.
  ground: meadow
  scene:
    - [man, 24, 25, 0.5, white]
    - [man, 29, 24.5, 0.5, green]
    - [man, 34, 25, 0.5, clay]
    - [man, 39, 25.5, 0.5, lapis]
    - [man, 27, 32, 0.54, lapis]
    - [man, 31.5, 33, 0.54, white]
    - [man, 36, 33.5, 0.54, red]
    - [man, 40.5, 34.5, 0.54, white]
    - [man, 45, 35, 0.54, green]
    - [christ, 10, 38, 1, purple]
    - [kneeler, 23, 40, -0.85, red]

- name: The Centurion’s Faith
  goal: A triple and a different pair
  test: of_a_kind(6d6, 3, 2)
  dice: [[4, 4, 4], [2, 2], [0]]
  passage: Matthew 8:5–13
  line: A soldier knows what one order can do.
  ground: rock
  scene:
    - [shrine, 38, 31, 0.75, lapis]
    - [christ, 12, 38, 1, purple]
    - [soldier, 30, 39, -0.98, red]
