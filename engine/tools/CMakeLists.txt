file(GLOB uci_sources CONFIGURE_DEPENDS uci/*.c)
add_library(earshot_uci STATIC ${uci_sources})
target_link_libraries(earshot_uci PUBLIC earshot)

if(EMSCRIPTEN OR WIN32)
  return()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(earshot-uci uci_native.c)
target_link_libraries(earshot-uci PRIVATE earshot_uci)

add_executable(earshot-selfplay selfplay.c)
target_link_libraries(earshot-selfplay PRIVATE earshot)

# The tuner has its own copy of the evaluation, which records the terms that it uses.
add_executable(earshot-tuner tuner/tuner.c tuner/samples.c tuner/labels.c
  ../search/evaluate.c ../search/pawns.c ../search/threats.c)
target_compile_definitions(earshot-tuner PRIVATE EARSHOT_TRACE)
target_link_libraries(earshot-tuner PRIVATE earshot)

add_executable(earshot-trainer tuner/trainer.c tuner/labels.c)
target_link_libraries(earshot-trainer PRIVATE earshot)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EARSHOT_SANITIZE)
  set_source_files_properties(tuner/trainer.c PROPERTIES COMPILE_OPTIONS "-march=native;-ffast-math")
  set_target_properties(earshot-trainer PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
endif()
