# A standalone module with no generated glue: module.js is the whole loader.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS exports.txt)
file(STRINGS exports.txt exports REGEX "^earshot_")
list(TRANSFORM exports PREPEND "_")
list(JOIN exports "," exports)

add_executable(engine exports.c)
target_link_libraries(engine PRIVATE earshot)
set_target_properties(engine PROPERTIES SUFFIX ".wasm" RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The stack's setting was renamed in Emscripten 3.1.27, but the old name works in every version.
target_link_options(engine PRIVATE
  --no-entry
  "-sEXPORTED_FUNCTIONS=${exports}"
  -sALLOW_MEMORY_GROWTH=1
  -sINITIAL_MEMORY=4MB
  -sTOTAL_STACK=2MB
  -sSUPPORT_LONGJMP=0
  -sFILESYSTEM=0
  -sERROR_ON_UNDEFINED_SYMBOLS=0)
