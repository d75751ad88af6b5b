sabot_test_program(bullet_tests)
target_link_libraries(bullet_tests PRIVATE sabot::bullet)

# Bullet's own contacts for soft bodies, which only stock_soft_body_test.cpp runs.
set(stock btSoftBodyConcaveCollisionAlgorithm btSoftBodyRigidBodyCollisionConfiguration
  btSoftRigidCollisionAlgorithm btSoftSoftCollisionAlgorithm)
list(TRANSFORM stock REPLACE "(.+)" "${BULLET_SOURCE}/src/BulletSoftBody/\\1.cpp")
sabot_third_party(stock_soft_contacts ${BULLET_SOURCE}/src ${stock})
set_target_properties(stock_soft_contacts PROPERTIES UNITY_BUILD ON)
target_link_libraries(stock_soft_contacts PRIVATE sabot_bullet)
target_link_libraries(bullet_tests PRIVATE stock_soft_contacts)
