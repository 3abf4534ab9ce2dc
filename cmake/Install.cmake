include(CMakePackageConfigHelpers)

# The headers include the snippets, so both go under include/chiaro.
install(DIRECTORY include/chiaro glsl/chiaro ${PROJECT_BINARY_DIR}/include/chiaro TYPE INCLUDE)
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN gallery EXCLUDE)
install(TARGETS chiaro EXPORT chiaroTargets)
if(CHIARO_BUILD_GL)
  install(TARGETS chiaro_gl EXPORT chiaroTargets)
endif()

set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/chiaro)
install(EXPORT chiaroTargets NAMESPACE chiaro:: DESTINATION ${packageFolder})
configure_package_config_file(cmake/chiaroConfig.cmake.in chiaroConfig.cmake
                              INSTALL_DESTINATION ${packageFolder}
                              PATH_VARS CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(chiaroConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/chiaroConfig.cmake
              ${PROJECT_BINARY_DIR}/chiaroConfigVersion.cmake DESTINATION ${packageFolder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_VENDOR Chiaro)
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES "${PROJECT_SOURCE_DIR}/(build[^/]*/|[.]git$|[.]git/|[.]cache/)")
  include(CPack)
endif()
