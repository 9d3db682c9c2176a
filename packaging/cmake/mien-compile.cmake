cmake_policy(VERSION 3.21...3.25)

# mien_compile(<target> SOURCE <xml> OUTPUT <blob> [HEADER <header>] [STRICT])
#
# Compiles the blob before <target> is built, and again whenever a file that it was made from
# changes. Relative outputs go in the current binary folder. <target> can include the header.
function(mien_compile target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "SOURCE;OUTPUT;HEADER" "")
  if(NOT arg_SOURCE OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR
      "usage: mien_compile(<target> SOURCE <xml> OUTPUT <blob> [HEADER <header>] [STRICT])")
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
  set(options -o "${arg_OUTPUT}" --depfile "${arg_OUTPUT}.d")
  if(arg_HEADER)
    cmake_path(ABSOLUTE_PATH arg_HEADER BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    cmake_path(GET arg_HEADER PARENT_PATH header_folder)
    list(APPEND folders "${header_folder}")
    list(APPEND outputs "${arg_HEADER}")
    list(APPEND options --header "${arg_HEADER}")
    target_include_directories(${target} PRIVATE "${header_folder}")
  endif()
  if(arg_STRICT)
    list(APPEND options --strict)
  endif()

  # For Make, CMake only ever adds to what it remembers of a dependency file, so a source that was
  # renamed would leave the blob out of date for good.
  set(forget "")
  if(CMAKE_GENERATOR MATCHES "Make")
    get_target_property(target_folder ${target} BINARY_DIR)
    set(forget COMMAND "${CMAKE_COMMAND}" -E rm -f
      "${target_folder}/CMakeFiles/${target}.dir/compiler_depend.internal")
  endif()

  add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory ${folders}
    COMMAND "${program}" compile "${arg_SOURCE}" ${options}
    ${forget}
    DEPENDS "${arg_SOURCE}" "${program}"
    DEPFILE "${arg_OUTPUT}.d"
    VERBATIM)
  target_sources(${target} PRIVATE ${outputs})
endfunction()
