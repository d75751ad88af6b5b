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
        public bool Describes(Transform transform, GameObject owner)
        {
            transform.GetLocalPositionAndRotation(out Vector3 position, out Quaternion rotation);
            return position.Equals(Position) && rotation.Equals(Rotation) && transform.localScale.Equals(Scale) &&
                ReferenceEquals(transform.parent, Parent) && owner.layer == Layer && owner.activeSelf == Active;
        }
    }
}
