sabot_layer(meshgen EXPOSES sabot_core
  USES sabot_bullet sabot_model_libraries sabot_pugixml sabot_tinyobjloader sabot_utfcpp)
sabot_order_folders(libraries tools formats primitives fitting decomposition)
sabot_everyday_code(FOLDERS . fitting)
