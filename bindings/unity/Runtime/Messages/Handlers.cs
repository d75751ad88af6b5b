using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;

namespace Sabot
{
    /// <summary>The first six are in the order of the bits of Engine.EventFlags.</summary>
    enum Message { CollisionEnter, CollisionStay, CollisionExit, TriggerEnter, TriggerStay, TriggerExit, ControllerColliderHit, JointBreak }

    /// <summary>One script's handlers. They are found by name once for each class, and bound to delegates once for each script.</summary>
    sealed class Handlers
    {
        const int MessageCount = (int)Message.JointBreak + 1;
        const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<Type, MethodInfo[]> methodsByClass = new();

        public readonly MonoBehaviour Script;
        /// <summary>A bit for each Message that it handles.</summary>
        public readonly int Mask;
        readonly Delegate[] delegates = new Delegate[MessageCount];

        Handlers(MonoBehaviour script, MethodInfo[] methods)
        {
            Script = script;
            for (int i = 0; i < MessageCount; ++i)
            {
                if (methods[i] == null) continue;
                Mask |= 1 << i;
                delegates[i] = Delegate.CreateDelegate(DelegateType(methods[i], (Message)i), script, methods[i]);
            }
        }

        /// <summary>Null if it has none.</summary>
        public static Handlers Of(MonoBehaviour script)
        {
            Type type = script.GetType();
            if (!methodsByClass.TryGetValue(type, out MethodInfo[] methods))
            {
                for (int i = 0; i < MessageCount; ++i)
                {
                    if (FindMethod(type, (Message)i) is { } method) (methods ??= new MethodInfo[MessageCount])[i] = method;
                }
                methodsByClass.Add(type, methods);
            }
            return methods == null ? null : new Handlers(script, methods);
        }

        public static string NameOf(Message message) => "OnSabot" + message;

        public void Call<T>(Message message, T argument)
        {
            try
            {
                switch (delegates[(int)message])
                {
                    case Action<T> handler: handler(argument); break;
                    case Action handler: handler(); break;
                    case Func<T, IEnumerator> coroutine: Script.StartCoroutine(coroutine(argument)); break;
                    case Func<IEnumerator> coroutine: Script.StartCoroutine(coroutine()); break;
                }
            }
            catch (Exception error)
            {
                Debug.LogException(error, Script);
            }
        }

        static MethodInfo FindMethod(Type type, Message message)
        {
            string name = NameOf(message);
            for (; type != typeof(MonoBehaviour) && type != null; type = type.BaseType)
            {
                MemberInfo[] candidates = type.GetMember(name, MemberTypes.Method, Declared);
                foreach (MethodInfo method in candidates)
                {
                    if (DelegateType(method, message) != null) return method;
                }
                if (candidates.Length > 0)
                    Debug.LogError($"{type.Name}.{name} is never called. It must take nothing or a {Signatures(message).Argument.Name}, and return void or IEnumerator.");
            }
            return null;
        }

        static Type DelegateType(MethodInfo method, Message message)
        {
            bool coroutine = method.ReturnType == typeof(IEnumerator);
            if (!coroutine && method.ReturnType != typeof(void)) return null;
            ParameterInfo[] parameters = method.GetParameters();
            if (parameters.Length == 0) return coroutine ? typeof(Func<IEnumerator>) : typeof(Action);
            var (argument, action, function) = Signatures(message);
            if (parameters.Length > 1 || !parameters[0].ParameterType.IsAssignableFrom(argument)) return null;
            return coroutine ? function : action;
        }

        // Spelled out, as IL2CPP cannot make generic types at run time.
        static (Type Argument, Type Action, Type Function) Signatures(Message message) => message switch
        {
            <= Message.CollisionExit => Signatures<SabotCollision>(),
            <= Message.TriggerExit => Signatures<SabotCollider>(),
            Message.ControllerColliderHit => Signatures<SabotControllerColliderHit>(),
            _ => Signatures<float>(),
        };

        static (Type, Type, Type) Signatures<T>() => (typeof(T), typeof(Action<T>), typeof(Func<T, IEnumerator>));
    }
}
