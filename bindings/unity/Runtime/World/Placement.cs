using UnityEngine;

namespace Sabot
{
    /// <summary>All that physics takes from a GameObject and its Transform.</summary>
    struct Placement
    {
        public Transform Parent;
        public Vector3 Position, Scale;
        public Quaternion Rotation;
        public int Layer;
        public bool Active;

        public Placement(Transform transform, GameObject owner)
        {
            transform.GetLocalPositionAndRotation(out Position, out Rotation);
            (Parent, Scale, Layer, Active) = (transform.parent, transform.localScale, owner.layer, owner.activeSelf);
        }

        // Unity's Equals is exact, where its == is not.
        public bool Equals(in Placement other) => ReferenceEquals(Parent, other.Parent) && Position.Equals(other.Position) &&
            Rotation.Equals(other.Rotation) && Scale.Equals(other.Scale) && Layer == other.Layer && Active == other.Active;
    }
}
