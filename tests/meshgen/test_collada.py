import numpy as np
import pytest
from pytest import approx

import sabot
from sabot import meshgen

INPUT = '<input semantic="VERTEX" source="#corners" offset="0"/>'
TRIANGLES = f'<triangles material="skin">{INPUT}<p>0 1 2 0 2 3</p></triangles>'
USE = """<instance_geometry url="#plate"><bind_material><technique_common>
<instance_material symbol="skin" target="#red"/></technique_common></bind_material></instance_geometry>"""


@pytest.fixture
def plate(tmp_path):
    """Of 2 by 1, in the file's XY plane and facing its Z."""

    def write(faces=TRIANGLES, node=USE, asset="", library=""):
        path = tmp_path / "plate.dae"
        path.write_text(f"""<COLLADA><asset>{asset}</asset>
<library_effects><effect id="e"><profile_COMMON><technique><phong><diffuse><color>1 0 0 1</color></diffuse>
</phong></technique></profile_COMMON></effect></library_effects>
<library_materials><material id="red"><instance_effect url="#e"/></material></library_materials>
<library_geometries><geometry id="plate"><mesh><source id="places">
<float_array id="numbers">0 0 0  2 0 0  2 1 0  0 1 0</float_array>
<technique_common><accessor source="#numbers" count="4" stride="3"/></technique_common></source>
<vertices id="corners"><input semantic="POSITION" source="#places"/></vertices>
{faces}</mesh></geometry></library_geometries><library_nodes>{library}</library_nodes>
<library_visual_scenes><visual_scene id="s"><node name="Plate">{node}</node></visual_scene>
</library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>""")
        return path

    return write


def corners(mesh):
    return np.array([mesh.bounds.min, mesh.bounds.max])


@pytest.mark.parametrize(
    "faces",
    [
        TRIANGLES,
        f"<polylist>{INPUT}<vcount>4</vcount><p>0 1 2 3</p></polylist>",
        f'<polygons>{INPUT}<input offset="1"/><p>0 9 1 9 2 9</p><p>0 9 2 9 3 9</p></polygons>',
        f"<trifans>{INPUT}<p>0 1 2 3</p></trifans>",
        f"<tristrips>{INPUT}<p>0 1 3 2</p></tristrips>",
    ],
)
def test_every_kind_of_face_covers_the_plate_and_faces_its_way(plate, faces):
    a, b, c = np.moveaxis((mesh := meshgen.load(plate(faces))).vertices[mesh.triangles], 1, 0)
    assert np.cross(b - a, c - a) == approx(np.array([(0, 0, 2)] * 2))


def test_transforms_nest_and_the_unit_and_the_up_axis_apply(plate):
    moves = "<translate>10 0 0</translate><rotate>0 0 1 90</rotate><instance_node url='#part'/>"
    part = f"<node id='part'><matrix>1 0 0 0 0 1 0 0 0 0 1 5 0 0 0 1</matrix><scale>3 1 1</scale>{USE}</node>"
    model = meshgen.load_model(
        plate(node=moves, library=part, asset='<unit meter="0.1"/><up_axis>Z_UP</up_axis>')
    )
    # In the file it runs from (9, 0, 5) to (10, 6, 5).
    assert corners(model.combined()) == approx(np.array([(-1, 0.5, -0.6), (-0.9, 0.5, 0)]), abs=1e-6)
    assert model.materials[0].color == (1, 0, 0, 1)


@pytest.mark.parametrize("up", ["Y_UP", "Z_UP"])
def test_a_robot_heeds_the_unit_and_not_the_up_axis(plate, up):
    path = plate(asset=f'<unit meter="0.5"/><up_axis>{up}</up_axis>').with_name("robot.urdf")
    visual = '<visual><geometry><mesh filename="plate.dae"/></geometry></visual>'
    path.write_text(f'<robot><link name="a">{visual}</link></robot>')
    look = sabot.load(path).find_components(sabot.MeshFilter)[0].mesh
    assert corners(look) == approx(np.array([(-0.5, 0, 0), (0, 0, 1)]), abs=1e-6)
    assert look.colors[0] == approx((1, 0, 0, 1))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"faces": TRIANGLES.replace("2 3", "2 4")}, ":9: a face uses a vertex that does not exist"),
        ({"faces": TRIANGLES.replace("2 3", "2")}, ":9: the indices do not fit"),
        ({"faces": ""}, "has no faces"),
        ({"node": '<instance_geometry url="other.dae#plate"/>'}, "is not in this file"),
        ({"node": "<translate>1 x 3</translate>"}, '"x" is not a number'),
        ({"node": '<node id="n"><instance_node url="#n"/></node>'}, "the nodes hold themselves"),
    ],
)
def test_damage_is_named(plate, change, message):
    with pytest.raises(sabot.FileError, match=message):
        meshgen.load(plate(**change))
