# The Godot addon needs nothing of Godot's to be built. `./dev godot` packs it and tests it.
shared_module(
  'mien-godot',
  files(
    'src/binding.c',
    'src/character_class.c',
    'src/class.c',
    'src/containers.c',
    'src/entity.c',
    'src/entity_class.c',
    'src/face.c',
    'src/help.c',
    'src/inspector.c',
    'src/instance.c',
    'src/live.c',
    'src/main.c',
    'src/notices.c',
    'src/project.c',
    'src/records.c',
    'src/request.c',
    'src/senses.c',
    'src/signals.c',
    'src/spawn.c',
    'src/step.c',
    'src/value.c',
    'src/world.c',
    'src/world_class.c',
  ),
  dependencies: runtime_dep,
  gnu_symbol_visibility: 'hidden',
  # Two addons in one game may each have a runtime of their own.
  link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
)
executable('twin', 'tests/twin.c', dependencies: runtime_dep)
