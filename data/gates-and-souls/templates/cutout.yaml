# The icon `motif`, cut from `paper`, with its shadow.
boxes:
  - {low_ink: hide, icon: "{{ motif }}", x: 0.2, y: 0.4, width: 100%, height: 100%, color: "#1a0f2e", opacity: 0.3}
  - {icon: "{{ motif }}", color: "{{ paper | pen(pen) }}"}
