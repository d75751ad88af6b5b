# What find_package(sabot) finds.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sabot)
install(TARGETS sabot sabot_bullet_headers EXPORT sabot-targets)
install(DIRECTORY ${BULLET_SOURCE}/src/LinearMath ${BULLET_SOURCE}/src/BulletCollision ${BULLET_SOURCE}/src/BulletDynamics
        DESTINATION ${SABOT_BULLET_INCLUDEDIR} FILES_MATCHING PATTERN *.h)
install(FILES ${BULLET_SOURCE}/src/btBulletCollisionCommon.h ${BULLET_SOURCE}/src/btBulletDynamicsCommon.h
              core/include/core/bullet_math.h core/include/core/bullet_prelude.h
        DESTINATION ${SABOT_BULLET_INCLUDEDIR})
install(EXPORT sabot-targets NAMESPACE sabot:: DESTINATION ${package_folder})
write_basic_package_version_file(sabot-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/sabot-config.cmake ${PROJECT_BINARY_DIR}/sabot-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE THIRD_PARTY_NOTICES.md TYPE DOC)
