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
