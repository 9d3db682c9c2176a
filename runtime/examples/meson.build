reactions_assets = custom_target(
  'reactions',
  input: '../../models/examples/reactions/reactions.xml',
  output: ['reactions.mien', 'reactions.h'],
  depfile: 'reactions.d',
  command: [
    mien_exe, 'compile', '@INPUT@', '-o', '@OUTPUT0@', '--header', '@OUTPUT1@',
    '--depfile', '@DEPFILE@',
  ],
)
reactions_exe = executable('reactions', 'reactions.c', reactions_assets, dependencies: mien_dep)

minds_assets = custom_target(
  'minds',
  input: 'minds.xml',
  output: ['minds.mien', 'minds.h'],
  command: [mien_exe, 'compile', '@INPUT@', '-o', '@OUTPUT0@', '--header', '@OUTPUT1@'],
)
minds_exe = executable('minds', 'minds.c', minds_assets, dependencies: mien_dep)

# packaging/example has builds of its own. This one is for the warnings and the linter.
game_assets = custom_target(
  'game',
  input: '../../packaging/example/assets/game.xml',
  output: ['game.mien', 'game.h'],
  depfile: 'game.d',
  command: [
    mien_exe, 'compile', '@INPUT@', '-o', '@OUTPUT0@', '--header', '@OUTPUT1@',
    '--depfile', '@DEPFILE@',
  ],
)
executable('game', '../../packaging/example/game.c', game_assets, dependencies: mien_dep)

# packaging/npm.sh builds this as WebAssembly. Here too it is for the warnings and the linter.
static_library('callbacks', '../bindings/js/callbacks.c', dependencies: mien_dep)

subdir('village')
