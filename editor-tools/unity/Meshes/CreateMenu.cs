using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace Sabot.Editing
{
    /// <summary>The GameObject menu, which Unity also shows on a right click in the Hierarchy.</summary>
    static class CreateMenu
    {
        const string Menu = "GameObject/Sabot/";
        const int Priority = 10;

        [MenuItem(Menu + "Cube", false, Priority)] static void Cube(MenuCommand command) => Create(Shape.Cube, command.context as GameObject);
        [MenuItem(Menu + "Sphere", false, Priority)] static void Sphere(MenuCommand command) => Create(Shape.Sphere, command.context as GameObject);
        [MenuItem(Menu + "Capsule", false, Priority)] static void Capsule(MenuCommand command) => Create(Shape.Capsule, command.context as GameObject);
        [MenuItem(Menu + "Cylinder", false, Priority)] static void Cylinder(MenuCommand command) => Create(Shape.Cylinder, command.context as GameObject);
        [MenuItem(Menu + "Cone", false, Priority)] static void Cone(MenuCommand command) => Create(Shape.Cone, command.context as GameObject);
        [MenuItem(Menu + "Pyramid", false, Priority)] static void Pyramid(MenuCommand command) => Create(Shape.Pyramid, command.context as GameObject);
        [MenuItem(Menu + "Tube", false, Priority)] static void Tube(MenuCommand command) => Create(Shape.Tube, command.context as GameObject);
        [MenuItem(Menu + "Torus", false, Priority)] static void Torus(MenuCommand command) => Create(Shape.Torus, command.context as GameObject);
        [MenuItem(Menu + "Plane", false, Priority)] static void Plane(MenuCommand command) => Create(Shape.Plane, command.context as GameObject);
        [MenuItem(Menu + "Quad", false, Priority)] static void Quad(MenuCommand command) => Create(Shape.Quad, command.context as GameObject);

        public static GameObject Create(Shape shape, GameObject parent)
        {
            MeshRecipe recipe = MeshRecipe.Default(shape);
            var made = new GameObject(shape.ToString());
            made.AddComponent<MeshFilter>().sharedMesh = AssetFolder.Shared($"Meshes/{shape}", recipe.Build);
            made.AddComponent<MeshRenderer>().sharedMaterial = GraphicsSettings.currentRenderPipeline != null
                ? GraphicsSettings.currentRenderPipeline.defaultMaterial
                : AssetDatabase.GetBuiltinExtraResource<Material>("Default-Material.mat");
            // Each collider starts with the size of that mesh.
            switch (shape)
            {
                case Shape.Cube: made.AddComponent<SabotBoxCollider>(); break;
                case Shape.Sphere: made.AddComponent<SabotSphereCollider>(); break;
                case Shape.Capsule: made.AddComponent<SabotCapsuleCollider>(); break;
                case Shape.Cylinder: made.AddComponent<SabotCylinderCollider>(); break;
                case Shape.Cone: made.AddComponent<SabotConeCollider>(); break;
                default: made.AddComponent<SabotMeshCollider>().convex = shape == Shape.Pyramid; break;
            }
            GameObjectUtility.SetParentAndAlign(made, parent);
            Undo.RegisterCreatedObjectUndo(made, $"Create {shape}");
            return Selection.activeGameObject = made;
        }
    }
}
