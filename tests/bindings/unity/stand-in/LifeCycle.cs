using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Awake, OnEnable, OnDisable and OnDestroy, by Unity's rules.</summary>
    static class LifeCycle
    {
        public const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<(Type, string), MethodInfo> methods = new();

        public static IEnumerable<Type> Lineage(Type type)
        {
            for (; type != null; type = type.BaseType) yield return type;
        }

        /// <summary>False if there is no such method.</summary>
        public static bool Call(object target, string name, params object[] arguments)
        {
            if (!methods.TryGetValue((target.GetType(), name), out MethodInfo method))
                methods[(target.GetType(), name)] = method = Lineage(target.GetType()).Select(type => type.GetMethod(name, Declared)).FirstOrDefault(found => found != null);
            try
            {
                if (method?.Invoke(target, arguments) is IEnumerator routine) ((MonoBehaviour)target).StartCoroutine(routine);
            }
            catch (TargetInvocationException error)
            {
                Debug.LogException(error.InnerException, target as Object);
            }
            return method != null;
        }

        public static IEnumerable<MonoBehaviour> Scripts(IEnumerable<GameObject> objects) => objects.SelectMany(each => each.Components)
            .OfType<MonoBehaviour>().OrderBy(script => script.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0).ToList();

        public static void Refresh(GameObject root)
        {
            foreach (MonoBehaviour script in Scripts(root.Family())) Refresh(script);
        }

        public static void Refresh(MonoBehaviour script)
        {
            if (script == null || !(Application.IsPlaying(script) || script.GetType().IsDefined(typeof(ExecuteAlways), true))) return;
            if (!script.Awoken && script.gameObject.activeInHierarchy)
            {
                script.Awoken = true;
                Call(script, "Awake");
            }
            if (script != null) Run(script, script.enabled && script.gameObject.activeInHierarchy);
        }

        public static void Run(MonoBehaviour script, bool running)
        {
            if (script.Running == running) return;
            script.Running = running;
            Call(script, running ? "OnEnable" : "OnDisable");
        }

        public static void Destroy(Object target)
        {
            if (target == null) return;
            List<GameObject> family = (target as GameObject)?.Family() ?? new List<GameObject>();
            var scripts = target is MonoBehaviour single ? new[] { single } : family.SelectMany(each => each.Components).OfType<MonoBehaviour>().ToArray();
            foreach (MonoBehaviour script in scripts) Run(script, false);
            foreach (MonoBehaviour script in scripts.Where(script => script.Awoken)) Call(script, "OnDestroy");

            (target as Component)?.gameObject.Components.Remove((Component)target);
            (target as GameObject)?.transform.Link(null);
            foreach (GameObject each in family)
            {
                foreach (Component component in each.Components) Bury(component);
                Bury(each);
                each.Recount();
                Player.Objects.Remove(each);
            }
            Bury(target);
        }

        static void Bury(Object target) => (target.Destroyed, Object.All[target.Id]) = (true, null);
    }

    /// <summary>Instantiate. Like Unity's, it copies only the serialized fields of scripts.</summary>
    static class Cloning
    {
        public static IEnumerable<FieldInfo> Fields(Type type) => LifeCycle.Lineage(type)
            .Where(each => each.Assembly != typeof(Object).Assembly).SelectMany(each => each.GetFields(LifeCycle.Declared));

        public static Object Clone(Object original)
        {
            if (original is not GameObject root) return CopyFields(original);
            var twins = new Dictionary<Object, Object>();
            GameObject copy = CopyShape(root, null, twins);
            foreach (var pair in twins)
            {
                foreach (FieldInfo field in Fields(pair.Key.GetType()).Where(field => field.IsPublic || field.IsDefined(typeof(SerializeField))))
                {
                    field.SetValue(pair.Value, Redirect(field.GetValue(pair.Key), twins));
                }
            }
            copy.SetActive(root.activeSelf);
            return copy;
        }

        static object Redirect(object value, Dictionary<Object, Object> twins)
        {
            if (value is not Object[] targets) return value is Object target && twins.TryGetValue(target, out Object twin) ? twin : value;
            var copies = (Object[])targets.Clone();
            for (int i = 0; i < copies.Length; ++i) copies[i] = (Object)Redirect(copies[i], twins);
            return copies;
        }

        static Object CopyFields(Object original) =>
            ((Object)typeof(object).GetMethod("MemberwiseClone", LifeCycle.Declared).Invoke(original, null)).Register();

        static GameObject CopyShape(GameObject source, Transform parent, Dictionary<Object, Object> twins)
        {
            var copy = new GameObject(source.name) { layer = source.layer, tag = source.tag };
            copy.SetActive(source.activeSelf);
            Transform from = source.transform, to = copy.transform;
            (twins[source], twins[from]) = (copy, to);
            to.Link(parent);
            (to.localPosition, to.localRotation, to.localScale) = (from.localPosition, from.localRotation, from.localScale);
            foreach (MonoBehaviour script in source.Components.OfType<MonoBehaviour>())
                ((Behaviour)(twins[script] = copy.Attach(script.GetType()))).Switch = script.enabled;
            foreach (Component part in source.Components.Where(part => part is Collider or MeshFilter))
            {
                copy.Components.Add((Component)(twins[part] = CopyFields(part)));
                copy.Components.Last().Holder = copy;
            }
            foreach (Transform child in from.Children) CopyShape(child.gameObject, to, twins);
            return copy;
        }
    }
}
