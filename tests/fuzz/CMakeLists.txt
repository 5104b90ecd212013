if(EARSHOT_FUZZ)
  target_compile_options(earshot PRIVATE -fsanitize=fuzzer-no-link)
  # Tracing these would take most of the time, and would reward inputs for each new search tree.
  set(engine "${PROJECT_SOURCE_DIR}/engine")
  file(GLOB untraced "${engine}/search/*.c" "${engine}/analysis/*.c" "${engine}/chess/exchange.c"
    "${engine}/chess/attacks.c" "${engine}/chess/movegen.c"
    "${engine}/chess/position.c" "${engine}/speech/voice.c" "${engine}/chess/text.c")
  set_property(SOURCE ${untraced} DIRECTORY "${engine}"
    APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()

file(GLOB targets CONFIGURE_DEPENDS *_fuzzer.c)
foreach(target ${targets})
  get_filename_component(name "${target}" NAME_WE)
  if(EARSHOT_FUZZ)
    add_executable(${name} "${target}")
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Never built: this gives clang-tidy and editors the file's flags.
    add_library(${name} OBJECT EXCLUDE_FROM_ALL "${target}")
  endif()
  target_include_directories(${name} PRIVATE ../engine)
  target_link_libraries(${name} PRIVATE earshot)
endforeach()
