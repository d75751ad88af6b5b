cmake_minimum_required(VERSION 3.24)
project(bullet_objects LANGUAGES CXX)

find_package(sabot 0.1 REQUIRED)
add_executable(bullet_objects main.cpp)
target_link_libraries(bullet_objects PRIVATE sabot::bullet)
