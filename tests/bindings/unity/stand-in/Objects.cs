using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public class Object
    {
        /// <summary>By instance id. Destroyed ones are null.</summary>
        internal static readonly List<Object> All = new() { null };

        internal int Id;
        internal bool Destroyed;
        internal string OwnName = "";

        public Object() => Register();

        public string name
        {
            get => Owner.OwnName;
            set => Owner.OwnName = value;
        }

        public HideFlags hideFlags { get; set; }

        Object Owner => this is Component component ? component.gameObject : this;

        public static bool operator ==(Object x, Object y) => x is null ? !y : y is null ? !x : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public static implicit operator bool(Object exists) => exists is { Destroyed: false };
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        public int GetInstanceID() => Id;

        public static void Destroy(Object obj) => Player.Doomed.Enqueue(obj);
        public static void DestroyImmediate(Object obj) => LifeCycle.Destroy(obj);
        public static T Instantiate<T>(T original) where T : Object => (T)Cloning.Clone(original);

        internal Object Register()
        {
            Id = All.Count;
            All.Add(this);
            return this;
        }

        internal T IfAlive<T>(T value) => Destroyed ? throw new MissingReferenceException($"The {GetType().Name} has been destroyed.") : value;
    }

    public enum SendMessageOptions { RequireReceiver, DontRequireReceiver }

    public class MissingReferenceException : SystemException
    {
        public MissingReferenceException(string message) : base(message) { }
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new();
        /// <summary>The scene that it is a root of, or null.</summary>
        internal SceneState CountedIn;
        Scene rootScene;
        bool active = true;
        int ownLayer;

        public GameObject(string name) : this(name, Array.Empty<Type>()) { }

        /// <summary>It takes only a RectTransform.</summary>
        public GameObject(string name, params Type[] components)
        {
            this.name = name;
            Attach(components.SingleOrDefault() ?? typeof(Transform));
            Player.Objects.Add(this);
            RootScene = Player.IsReadingFile ? default : SceneManager.GetActiveScene();
        }

        public Transform transform => IfAlive((Transform)Components[0]);
        public string tag { get; set; } = "Untagged";
        public bool activeSelf => IfAlive(active);
        public bool activeInHierarchy => activeSelf && (transform.parent is null ? RootScene.IsValid() : transform.parent.gameObject.activeInHierarchy);
        public Scene scene => transform.parent is null ? RootScene : transform.parent.gameObject.scene;

        public int layer
        {
            get => ownLayer;
            set
            {
                ownLayer = value;
                if (activeInHierarchy) ObjectDispatcher.Note(this);
            }
        }

        internal Scene RootScene
        {
            get => rootScene;
            set
            {
                rootScene = value;
                Recount();
            }
        }

        public static GameObject CreatePrimitive(PrimitiveType type) => Primitives.Create(type);

        public void SetActive(bool value)
        {
            active = value;
            ObjectDispatcher.Note(this);
            LifeCycle.Refresh(this);
        }

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            foreach (RequireComponent required in componentType.GetCustomAttributes(typeof(RequireComponent), true))
            {
                if (!Components.Any(required.m_Type0.IsInstanceOfType)) AddComponent(required.m_Type0);
            }
            Component component = Attach(componentType);
            if (!Application.isPlaying) LifeCycle.Call(component, "Reset");
            LifeCycle.Refresh(component as MonoBehaviour);
            return component;
        }

        public T GetComponent<T>()
        {
            foreach (Component component in Components)
            {
                if (component is T match) return match;
            }
            return default;
        }

        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) is not null;

        public T[] GetComponents<T>() => IfAlive(Components).OfType<T>().ToArray();

        public T[] GetComponentsInChildren<T>(bool includeInactive) =>
            Family().Where(each => includeInactive || each.activeInHierarchy).SelectMany(each => each.Components).OfType<T>().ToArray();

        public void GetComponents<T>(List<T> results)
        {
            results.Clear();
            foreach (Component component in IfAlive(Components))
            {
                if (component is T match) results.Add(match);
            }
        }

        internal Component Attach(Type type)
        {
            var component = (Component)Activator.CreateInstance(type, true);
            component.Holder = this;
            Components.Add(component);
            return component;
        }

        internal void Recount()
        {
            if (CountedIn != null) --CountedIn.Roots;
            CountedIn = !Destroyed && transform.parent is null ? rootScene.State : null;
            if (CountedIn != null) ++CountedIn.Roots;
        }

        /// <summary>Itself first.</summary>
        internal List<GameObject> Family() => transform.Children.SelectMany(child => child.gameObject.Family()).Prepend(this).ToList();
    }

    public class Component : Object
    {
        internal GameObject Holder;

        public GameObject gameObject => IfAlive(Holder);
        public Transform transform => gameObject.transform;

        public bool CompareTag(string tag) => gameObject.tag == tag;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public Component GetComponent(Type type) => gameObject.Components.Find(type.IsInstanceOfType);
        public Component GetComponent(string type) => gameObject.Components.Find(component => component.GetType().Name == type);
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) is not null;
        public T GetComponentInChildren<T>() => Below<T>().FirstOrDefault();

        public T[] GetComponentsInChildren<T>(bool includeInactive) => gameObject.GetComponentsInChildren<T>(includeInactive);
        public T[] GetComponentsInChildren<T>() => Below<T>().ToArray();
        public T GetComponentInParent<T>() => TryGetComponent(out T own) || transform.parent is null ? own : transform.parent.GetComponentInParent<T>();

        public void GetComponentsInChildren<T>(List<T> results)
        {
            results.Clear();
            results.AddRange(Below<T>());
        }

        public void SendMessage(string methodName, object value) => SendMessage(methodName, value, SendMessageOptions.RequireReceiver);

        public void SendMessage(string methodName, object value, SendMessageOptions options)
        {
            object[] arguments = value == null ? Array.Empty<object>() : new[] { value };
            if (gameObject.Components.ToArray().Count(component => LifeCycle.Call(component, methodName, arguments)) == 0 && options == SendMessageOptions.RequireReceiver)
                Debug.LogError($"SendMessage {methodName} has no receiver!");
        }

        IEnumerable<T> Below<T>() => gameObject.Family().Where(each => each.activeInHierarchy).SelectMany(each => each.Components).OfType<T>();
    }

    public class Behaviour : Component
    {
        internal bool Switch = true;

        public bool enabled
        {
            get => IfAlive(Switch);
            set
            {
                Switch = value;
                LifeCycle.Refresh(this as MonoBehaviour);
            }
        }
    }

    public class MonoBehaviour : Behaviour
    {
        internal bool Awoken, Running, Started;

        public Coroutine StartCoroutine(IEnumerator routine) => Player.Start(this, routine);
    }

    public class Transform : Component
    {
        internal readonly List<Transform> Children = new();
        Transform above;
        Vector3 offset, scale = Vector3.one;
        Quaternion turn = Quaternion.identity;

        public Vector3 localPosition { get => offset; set => offset = Edited(value); }
        public Quaternion localRotation { get => turn; set => turn = Edited(value); }
        public Vector3 localScale { get => scale; set => scale = Edited(value); }
        public Vector3 lossyScale => above is null ? localScale : Vector3.Scale(above.lossyScale, localScale);
        public Vector3 forward => rotation * Vector3.forward;
        public int childCount => Children.Count;
        public Transform parent { get => IfAlive(above); set => SetParent(value, true); }

        public Vector3 position
        {
            get => parent is null ? localPosition : above.TransformPoint(localPosition);
            set => localPosition = parent is null ? value : above.InverseTransformPoint(value);
        }

        public Quaternion rotation
        {
            get => parent is null ? localRotation : above.rotation * localRotation;
            set => localRotation = parent is null ? value : Quaternion.Inverse(above.rotation) * value;
        }

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) => (this.position, this.rotation) = (position, rotation);

        public Transform GetChild(int index) => Children[index];
        public bool IsChildOf(Transform parent) => this == parent || (above is not null && above.IsChildOf(parent));

        public void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation)
        {
            ++Player.PoseWrites;
            (offset, turn) = Edited(IfAlive((localPosition, localRotation)));
        }

        public void GetLocalPositionAndRotation(out Vector3 localPosition, out Quaternion localRotation)
        {
            ++Player.PoseReads;
            (localPosition, localRotation) = IfAlive((this.localPosition, this.localRotation));
        }

        public Vector3 TransformPoint(Vector3 position) => this.position + rotation * Vector3.Scale(lossyScale, position);
        public Vector3 TransformVector(Vector3 vector) => rotation * Vector3.Scale(lossyScale, vector);
        public Vector3 InverseTransformPoint(Vector3 position) => Divide(Quaternion.Inverse(rotation) * (position - this.position), lossyScale);

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            var world = (position, rotation, lossyScale);
            gameObject.RootScene = gameObject.scene;
            Link(parent);
            if (worldPositionStays)
                (position, rotation, localScale) = (world.position, world.rotation, Divide(world.lossyScale, above?.lossyScale ?? Vector3.one));
            LifeCycle.Refresh(gameObject);
        }

        internal void Link(Transform parent)
        {
            above?.Children.Remove(this);
            (above = parent)?.Children.Add(this);
            Holder.Recount();
            Edited(parent, ObjectDispatcher.TransformTrackingType.Hierarchy);
        }

        T Edited<T>(T value, ObjectDispatcher.TransformTrackingType way = ObjectDispatcher.TransformTrackingType.LocalTRS)
        {
            if (Holder.activeInHierarchy) ObjectDispatcher.Note(this, way);
            return value;
        }

        static Vector3 Divide(Vector3 a, Vector3 b) => new(a.x / b.x, a.y / b.y, a.z / b.z);
    }

    public sealed class RectTransform : Transform { }
}
