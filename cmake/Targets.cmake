# One library for the folder FOLDER of src/, named engine_FOLDER. Qt is not on its include path.
function(add_engine folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(engine_${folder} STATIC ${sources})
    target_include_directories(engine_${folder} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(engine_${folder} PUBLIC ${ARGN})
endfunction()

# One library for the folder FOLDER of ui/, named ui_FOLDER.
function(add_ui folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(ui_${folder} STATIC ${sources})
    set_target_properties(ui_${folder} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
                          AUTOGEN_TARGET_DEPENDS "${sources}") # Else moc misses a header that the glob has just found.
    target_link_libraries(ui_${folder} PUBLIC ui_base ${ARGN})
    target_precompile_headers(ui_${folder} REUSE_FROM ui_base)
endfunction()
