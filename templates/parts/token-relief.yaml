# A token's body in a look: a raised rim round a sunken field. token.yaml includes it, and gives its names.
let:
  is_round: "{{ face.shape in ['circle', 'hexagon'] and face.width < 1.2 * face.height }}"
  is_wax: "{{ look.name == 'horror' and is_round and not is_coin }}"
  is_flat: "{{ look.name in ['comic', 'modern', 'party', 'storybook'] }}"
  stuff: >-
    {{ ground if is_coin or look.name == 'noir' else ground | mix('white', 0.04 if ground != look.piece else 0.2) if look.name == 'horror' else
       {'scifi': '#56657a', 'comic': '#131117', 'nature': '#c0925a', 'party': look.accent, 'storybook': ground, 'modern': ground | mix('black', 0.3)}.get(look.name, look.trim) }}
  deep: "{{ ground | mix('#1c0e06' if is_coin else 'black', 0.45 if is_dark or is_coin and not is_flat else 0.16) }}"
  band: "{{ whole * 0.16 }}"
  glow: "{{ ground | mix('#fff8e0', 0.5 if is_coin else 0.93 if pictured else 0.14 if is_dark else 0.5) }}"
  span: "{{ 2 * (whole - band) }}"
boxes:
  - {name: Bleed, bleed: true, fill: "{{ look.ground if is_wax else stuff | mix('black', 0.05 if is_flat else 0.3) }}"}
  - {name: Rim, if: not is_wax, shape: outline, inset: "{{ band * 0.12 }}", gradient: diagonal, bevel: "{{ band * 0.28 if not is_flat or is_coin }}",
     texture: "{{ '' if is_flat else 'wood' if look.name == 'nature' and not is_coin else 'metal' }}",
     fill: "{{ stuff if is_flat and not is_coin else [stuff | mix('white', 0.6), stuff | mix('white', 0.3), stuff, stuff | mix('black', 0.3), stuff | mix('black', 0.1)] }}"}
  - {name: Wax, if: is_wax, x: "{{ x - whole * 0.99 }}", y: "{{ y - whole * 0.99 }}", width: "{{ whole * 1.98 }}", height: "{{ whole * 1.98 }}", view: [100, 100],
     path: M50 1C60-1 68 4 75 8S91 18 94 29 101 46 99 55 97 70 90 79 79 94 68 96 54 101 44 99 28 96 21 90 6 78 4 68-1 53 1 43 4 28 10 21 22 7 32 5 42 2 50 1Z,
     fill: ["{{ stuff | mix('white', 0.3) }}", "{{ stuff }}", "{{ stuff | mix('black', 0.35) }}"], gradient: diagonal, bevel: "{{ band * 0.5 }}"}
  - {name: Milling, if: is_coin, shape: outline, inset: "{{ band * 0.56 }}", stroke: "{{ deep }}", stroke_width: "{{ band * 0.42 }}", opacity: 0.55,
     dash: ["{{ band * 0.13 }}", "{{ band * 0.3 }}"]}
  - {name: Pattern, if: not is_coin and not is_wax, include: looks/ornaments/any.yaml,
     let: {part: rim, gap: "{{ band * 0.56 }}", weight: "{{ band * 0.4 }}",
           line: "{{ look.trim if look.name == 'scifi' else stuff | ink if look.name in ['comic', 'noir', 'modern', 'storybook'] else ground | mix('black', 0.15) if is_flat else stuff | mix('black', 0.5) }}"}}
  - name: Field
    shape: "{{ 'ellipse' if is_wax else 'outline' }}"
    inset: "{{ band if not is_wax }}"
    x: "{{ x - span / 2 + band * 0.2 if is_wax }}"
    y: "{{ y - span / 2 + band * 0.2 if is_wax }}"
    width: "{{ span - band * 0.4 if is_wax }}"
    height: "{{ span - band * 0.4 if is_wax }}"
    fill: >-
      {{ [glow, glow, glow, glow, glow, glow, ground | mix(glow, 0.75), ground | mix(glow, 0.5) if is_flat else deep] if pictured and not is_coin
         else [glow, ground | mix(glow, 0.6), ground, deep] }}
    gradient: radial
    bevel: "{{ -band * 0.25 if not is_flat or is_coin }}"
    stroke: "{{ deep | mix('black', 0.3) if not is_flat }}"
    stroke_width: "{{ band * 0.12 }}"
    clip: true
    decoration: true
    boxes:
      - {name: Rays, view: [100, 100], fill: white, opacity: "{{ 0.2 if not is_dark else 0.1 }}", inset: "{{ -whole }}",
         path: M50 50L45 0H55ZM50 50L71 4 79 9ZM50 50L91 21 96 29ZM50 50L100 45V55ZM50 50L96 71 91 79ZM50 50L79 91 71 96ZM50 50L55 100H45ZM50 50L29 96 21 91ZM50 50L9 79 4 71ZM50 50L0 55V45ZM50 50L4 29 9 21ZM50 50L21 9 29 4Z}
