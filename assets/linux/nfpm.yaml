# The .deb and the .rpm. tools/dist sets the variables.
name: minemill
arch: ${ARCH}
version: ${VERSION}
section: games
maintainer: The Minemill authors <authors@minemill.example>
license: MIT
description: |-
  Minesweeper and Nine Men's Morris
  Two classic games in one program, for mouse, keyboard, gamepad, touch and
  screen reader, in English, Danish, German and Norwegian. It needs no network.
contents:
  - src: ${TREE}
    dst: /usr
    type: tree
    expand: true
deb:
  compression: xz
rpm:
  compression: xz
  buildhost: localhost
# The libraries are loaded at run time, so no tool can work them out.
overrides:
  deb:
    depends: [libc6, libgl1, libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2, libxxf86vm1]
    recommends: [xclip | xsel | wl-clipboard, zenity | kdialog | libnotify-bin, fonts-noto-core]
    suggests: [orca, speech-dispatcher, fonts-noto-cjk, fonts-noto-color-emoji]
  rpm:
    depends:
      - libGL.so.1()(64bit)
      - libX11.so.6()(64bit)
      - libXcursor.so.1()(64bit)
      - libXi.so.6()(64bit)
      - libXinerama.so.1()(64bit)
      - libXrandr.so.2()(64bit)
      - libXxf86vm.so.1()(64bit)
    recommends: [xclip]
    suggests: [orca, speech-dispatcher]
