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
add_executable(earshot-tuner tuner/tuner.c tuner/samples.c
  ../search/evaluate.c ../search/pawns.c ../search/threats.c)
target_compile_definitions(earshot-tuner PRIVATE EARSHOT_TRACE)
target_link_libraries(earshot-tuner PRIVATE earshot)
