project('game', 'c', meson_version: '>=1.0.0')

# The installed Mien, or else the one that subprojects/mien.wrap names.
mien_dep = dependency('mien', fallback: 'mien', default_options: 'default_library=static')
mien = find_program('mien')

assets = custom_target(
  input: 'assets/game.xml',
  output: ['game.mien', 'game.h'],
  depfile: 'game.mien.d',
  command: [
    mien, 'compile', '@INPUT@', '-o', '@OUTPUT0@', '--header', '@OUTPUT1@',
    '--depfile', '@DEPFILE@',
  ],
)
executable('game', 'game.c', assets, dependencies: mien_dep)
