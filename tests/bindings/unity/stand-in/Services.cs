using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class YieldInstruction { }
    public class AsyncOperation : YieldInstruction { }
    public sealed class WaitForFixedUpdate : YieldInstruction { }

    public sealed class WaitForSeconds : YieldInstruction
    {
        internal readonly double Until;

        public WaitForSeconds(float seconds) => Until = Time.timeAsDouble + seconds;
    }

    public sealed class Coroutine : YieldInstruction
    {
        readonly MonoBehaviour owner;
        readonly Stack<IEnumerator> calls = new();
        object awaited;

        internal Coroutine(MonoBehaviour owner, IEnumerator routine)
        {
            this.owner = owner;
            calls.Push(routine);
        }

        internal bool Done => calls.Count == 0 || owner is { Destroyed: true };

        internal bool IsDue(bool fixedStep) =>
            fixedStep == awaited is WaitForFixedUpdate && (awaited is not WaitForSeconds wait || Time.timeAsDouble >= wait.Until);

        internal void Resume()
        {
            try
            {
                while (!Done)
                {
                    if (!calls.Peek().MoveNext()) calls.Pop();
                    else if ((awaited = calls.Peek().Current) is IEnumerator nested) calls.Push(nested);
                    else return;
                }
            }
            catch (Exception error)
            {
                calls.Clear();
                Debug.LogException(error, owner);
            }
        }
    }

    public class Time
    {
        public static float deltaTime { get; internal set; }
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float captureDeltaTime { get; set; }
        public static double timeAsDouble { get; internal set; }
        public static int frameCount { get; internal set; }
        public static double fixedTimeAsDouble { get; internal set; }
    }

    public class Application
    {
        public static event Action quitting;

        public static bool isPlaying { get; internal set; }

        public static bool isEditor =>
#if UNITY_EDITOR
            true;
#else
            !isPlaying;
#endif

        public static bool IsPlaying(Object obj) => isPlaying && (obj as GameObject ?? ((Component)obj).gameObject).scene.State is { IsPreview: false };
        public static void Quit() => quitting?.Invoke();
    }

    public class Debug
    {
        public static void Log(object message) { }
        public static void LogWarning(object message) { }
        public static void LogError(object message) => StandIn.Player.Errors.Add(message.ToString());
        public static void LogError(object message, Object context) => LogError(message);
        public static void LogException(Exception exception, Object context) => LogError(exception);
    }
}

namespace UnityEngine.LowLevel
{
    public struct PlayerLoopSystem
    {
        public delegate void UpdateFunction();

        public Type type;
        public PlayerLoopSystem[] subSystemList;
        public UpdateFunction updateDelegate;

        internal PlayerLoopSystem Copy() => new() { type = type, updateDelegate = updateDelegate, subSystemList = subSystemList?.Select(each => each.Copy()).ToArray() };
    }

    public class PlayerLoop
    {
        public static PlayerLoopSystem GetCurrentPlayerLoop() => StandIn.Player.Loop.Copy();
        public static void SetPlayerLoop(PlayerLoopSystem loop) => StandIn.Player.Loop = loop.Copy();
    }
}

namespace UnityEngine.PlayerLoop
{
    public struct EarlyUpdate
    {
        public struct PhysicsResetInterpolatedTransformPosition { }
    }

    public struct FixedUpdate
    {
        public struct ScriptRunBehaviourFixedUpdate { }
        public struct LegacyFixedAnimationUpdate { }
        public struct PhysicsFixedUpdate { }
        public struct DirectorFixedUpdatePostPhysics { }
        public struct ScriptRunDelayedFixedFrameRate { }
    }

    public struct PreUpdate
    {
        public struct PhysicsUpdate { }
    }

    public struct Update
    {
        public struct ScriptRunBehaviourUpdate { }
        public struct ScriptRunDelayedDynamicFrameRate { }
    }

    public struct PreLateUpdate
    {
        public struct ScriptRunBehaviourLateUpdate { }
    }
}
