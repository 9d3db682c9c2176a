sdl_deps = [
  dependency('sdl2', version: '>=2.0.18', required: false, include_type: 'system', disabler: true),
  dependency('SDL2_ttf', required: false, include_type: 'system', disabler: true),
]
village_assets = custom_target(
  'village_assets',
  input: 'village.xml',
  output: ['village.mien', 'village.h'],
  depfile: 'village.d',
  command: [
    mien_exe, 'compile', '@INPUT@', '-o', '@OUTPUT0@', '--header', '@OUTPUT1@',
    '--depfile', '@DEPFILE@',
  ],
)
executable(
  'village',
  'bodies.c', 'canvas.c', 'cast.c', 'face.c', 'game.c', 'main.c', 'map.c', 'minds.c', 'news.c',
  'panel.c', 'player.c', 'recording.c', 'saves.c', 'script.c', 'speech.c', 'tooltip.c',
  village_assets,
  dependencies: [mien_dep, sdl_deps],
)
