sabot_layer(meshgen EXPOSES sabot_core USES sabot_bullet sabot_tinyobjloader sabot_utfcpp sabot_vhacd)
sabot_order_folders(tools formats primitives fitting)
