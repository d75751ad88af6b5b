"""Fires a ball up each lane of a pinball table, one per collision detection mode. Add --view to watch."""

import sys

import sabot

world = sabot.World()
springy = sabot.PhysicsMaterial(bounciness=0.6)
world.create_object("Floor", position=(0, -1.5, 0)).add_component(sabot.BoxCollider, size=(400, 1, 400))
table = world.create_object("Table", rotation=sabot.Quaternion.euler(-7, 0, 0))
table.add_component(sabot.BoxCollider, center=(0, -0.1, 0), size=(4, 0.2, 8))
table.add_component(sabot.BoxCollider, center=(0, 0.2, -4), size=(4, 0.4, 0.04), material=springy)
for side in range(-2, 3):
    table.add_component(sabot.BoxCollider, center=(side, 0.2, 0), size=(0.04, 0.4, 8))

# A static wall stops a ball in any mode, so the far one is a body.
gate = world.create_object("Gate", rotation=table.transform.rotation)
gate.add_component(sabot.BoxCollider, center=(0, 0.2, 4), size=(4, 0.4, 0.04), material=springy)
frozen, swept = sabot.RigidbodyConstraints.FREEZE_ALL, sabot.CollisionDetectionMode.CONTINUOUS_DYNAMIC
gate.add_component(sabot.Rigidbody, constraints=frozen, collision_detection_mode=swept)

balls = []
for lane, mode in enumerate(sabot.CollisionDetectionMode):
    for x, z in ((-1.2, 0), (-1.8, 1.5)):
        table.add_component(sabot.CylinderCollider, center=(lane + x, 0.15, z), radius=0.12, height=0.3)
    ball = world.create_object(mode.name, position=table.transform.transform_point((lane - 1.5, 0.12, -3.5)))
    ball.add_component(sabot.SphereCollider, radius=0.12, material=springy)
    # A metre in each step, at a wall 4 cm thick.
    shot = table.transform.forward * 50
    balls.append(ball.add_component(sabot.Rigidbody, collision_detection_mode=mode, linear_velocity=shot))

if "--view" in sys.argv:
    world.show()
world.step(12)
for body in balls:
    print(f"{body.game_object.name}: {'went through the wall' if body.position.z > 4 else 'stayed in'}")
