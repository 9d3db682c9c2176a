cmake_policy(VERSION 3.21...3.25)

# mien_compile(<target> SOURCE <xml> OUTPUT <blob> [HEADER <header>] [TRANSLATION <po>] [STRICT])
#
# Compiles the blob before <target> is built, and again whenever a file that it was made from
# changes. Relative outputs go in the current binary folder. <target> can include the header.
function(mien_compile target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "SOURCE;OUTPUT;HEADER;TRANSLATION" "")
  if(NOT arg_SOURCE OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR
      "usage: mien_compile(<target> SOURCE <xml> OUTPUT <blob> [HEADER <header>] "
      "[TRANSLATION <po>] [STRICT])")
  endif()

  if(MIEN_PROGRAM)
    set(program "${MIEN_PROGRAM}")
  elseif(TARGET mien-program)
    get_target_property(program mien-program MIEN_PROGRAM)
    add_dependencies(${target} mien-program)
  else()
    message(FATAL_ERROR "mien_compile needs the mien command: install it, or set MIEN_PROGRAM")
  endif()

  cmake_path(ABSOLUTE_PATH arg_SOURCE NORMALIZE)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  cmake_path(GET arg_OUTPUT PARENT_PATH folders)
  set(outputs "${arg_OUTPUT}")
  set(options -o "${arg_OUTPUT}")
  if(arg_HEADER)
    cmake_path(ABSOLUTE_PATH arg_HEADER BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    cmake_path(GET arg_HEADER PARENT_PATH header_folder)
    list(APPEND folders "${header_folder}")
    list(APPEND outputs "${arg_HEADER}")
    list(APPEND options --header "${arg_HEADER}")
    target_include_directories(${target} PRIVATE "${header_folder}")
  endif()
  if(arg_TRANSLATION)
    cmake_path(ABSOLUTE_PATH arg_TRANSLATION NORMALIZE)
    list(APPEND options --translation "${arg_TRANSLATION}")
  endif()
  if(arg_STRICT)
    list(APPEND options --strict)
  endif()

  set(compile "${program}" compile "${arg_SOURCE}" ${options})
  set(made ${outputs})
  set(for_make "")
  if(CMAKE_GENERATOR MATCHES "Make")
    # mien leaves an unchanged output alone. Ninja allows for that, but Make needs a stamp to show
    # that the command has run. An output then has only to be remade if it was deleted.
    set(made "${arg_OUTPUT}.stamp")
    foreach(output IN LISTS outputs)
      add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory ${folders}
        COMMAND test -e "${output}" || ${compile} --stamp "${made}"
        DEPENDS "${made}" COMMENT "" VERBATIM)
    endforeach()
    # CMake only ever adds to what it remembers of a dependency file, so a source that was renamed
    # would leave the stamp out of date for good.
    get_target_property(target_folder ${target} BINARY_DIR)
    set(for_make --stamp "${made}" COMMAND "${CMAKE_COMMAND}" -E rm -f
      "${target_folder}/CMakeFiles/${target}.dir/compiler_depend.internal")
  endif()

  add_custom_command(
    OUTPUT ${made}
    COMMAND "${CMAKE_COMMAND}" -E make_directory ${folders}
    COMMAND ${compile} --depfile "${arg_OUTPUT}.d" ${for_make}
    DEPENDS "${arg_SOURCE}" "${program}"
    DEPFILE "${arg_OUTPUT}.d"
    VERBATIM)
  target_sources(${target} PRIVATE ${outputs})
endfunction()
