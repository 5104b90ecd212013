# The English catalogue is compiled in, as bytes and without its indentation.
set(catalogue "${CMAKE_CURRENT_SOURCE_DIR}/speech/locales/en.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${catalogue}")
file(READ "${catalogue}" english)
string(REGEX REPLACE "[\r\n]+ *" "" english "${english}")
string(HEX "${english}" english)
string(REGEX REPLACE "(..)" "0x\\1," english "${english}")
file(CONFIGURE OUTPUT english.inc CONTENT "${english}\n")

file(GLOB sources CONFIGURE_DEPENDS chess/*.c search/*.c session/*.c speech/*.c protocol/*.c)
add_library(earshot STATIC ${sources})
target_include_directories(earshot PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(earshot SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/jansson/include")
target_link_libraries(earshot PUBLIC jansson m)
