# The icon `hero` in black, with its magenta plate out of register and a white keyline.
boxes:
  - {if: not low_ink, icon: "{{ hero }}", color: "#ec0a80", x: 1.3, y: 1.1, width: 100%, height: 100%}
  - for: angle in range(0, 0 if low_ink else 360, 45)
    icon: "{{ hero }}"
    color: white
    x: "{{ 0.55 * cos(angle) }}"
    y: "{{ 0.55 * sin(angle) }}"
    width: 100%
    height: 100%
  - {icon: "{{ hero }}", color: "{{ '#f28fc0' if low_ink else '#17121a' }}", inset: "{{ 3 if low_ink else 0 }}"}
