# The scenery `view`, filling `w` x `h`, with up to three `figures` in it. The first is in the middle.
let:
  hidden: "{{ max(w * 0.42 - h, 0) }}"  # a narrow window shows a strip of a whole view
  places: "{{ [[0.5], [0.32, 0.7], [0.5, 0.19, 0.81]][figures | length - 1] if figures else [] }}"
  span: "{{ min(h * 0.8, w * (0.7 if figures | length < 2 else 0.36)) }}"
  has_people: "{{ figures | selectattr('person') | list | length > 0 }}"
boxes:
  - y: "{{ hidden * -0.76 }}"
    bottom: "{{ hidden * -0.24 }}"
    scenery: "{{ view }} backdrop"
    style: "{{ look.name }}"
    boxes:
      - for: n in range(figures | length)
        let:
          one: "{{ figures[n] }}"
          tall: "{{ min(h * 0.92, w * ([0.9, 0.5, 0.38][figures | length - 1])) if one.person else span * (0.74 if n or has_people else 1) }}"
        icon: "{{ one.icon }}"
        coat: "{{ one.coat }}"
        person: "{{ one.person and one.person ~ (', facing right' if places[n] < 0.5 else ', facing left') }}"
        style: "{{ look.name }}"
        x: "{{ w * places[n] - tall * 0.53 }}"
        width: "{{ tall * 1.06 }}"
        bottom: "{{ hidden * 0.24 + h * (0 if one.person else 0.12 if n else 0.09) }}"
        height: "{{ tall }}"
