# The icon `hero` in black, with its magenta plate out of register and a white keyline.
boxes:
  - {low_ink: hide, icon: "{{ hero }}", color: "#ec0a80", x: 1.3, y: 1.1, width: 100%, height: 100%}
  - for: angle in range(0, 360, 45)
    low_ink: hide
    icon: "{{ hero }}"
    color: white
    x: "{{ 0.55 * cos(angle) }}"
    y: "{{ 0.55 * sin(angle) }}"
    width: 100%
    height: 100%
  - {icon: "{{ hero }}", color: "{{ '#17121a' | wash('#f5a3cc') }}", low_ink: keep}
