using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>What the engine's native side does, and the controls that tests have over it.</summary>
    public static class Player
    {
        public static readonly List<GameObject> Objects = new();
        public static readonly Dictionary<string, Object> Assets = new();
        /// <summary>Logged errors and exceptions.</summary>
        public static readonly List<string> Errors = new();
        public static float FrameLength;
        /// <summary>Calls for whole local poses, each of which Unity would charge for.</summary>
        public static long PoseReads, PoseWrites;
        /// <summary>The writes that jobs made, and the native containers that are not disposed of.</summary>
        public static long JobWrites, NativeAllocations;
        public static long PhysXSyncs;
        /// <summary>The classes whose edits the dispatcher does not report, as in some version of Unity it might not.</summary>
        public static readonly HashSet<Type> Untracked = new();
        /// <summary>By path, what opening each makes.</summary>
        public static readonly Dictionary<string, Action> SceneFiles = new();
        /// <summary>As a server is, with no graphics card.</summary>
        public static bool IsHeadless;
        /// <summary>What clips with Animate Physics do, in the two places where Unity plays them.</summary>
        public static Action ClipBeforeStep, ClipAfterStep;

        internal static readonly Queue<Object> Doomed = new();
        internal static readonly Queue<Scene> Unloading = new();
        internal static Scene Loading;
        internal static bool IsReadingFile;
        internal static PlayerLoopSystem Loop = DefaultLoop();
        static readonly List<Coroutine> coroutines = new();

        /// <summary>As with domain reloading off: static fields keep their values.</summary>
        public static void EnterPlayMode()
        {
            Application.isPlaying = true;
            (Time.timeAsDouble, Time.fixedTimeAsDouble, Time.fixedDeltaTime, Time.captureDeltaTime, FrameLength) = (0, 0, 0.02f, 0, 0.02f);
            Physics.ResetSettings();
            var types = Assembly.Load("Sabot.Unity").GetTypes();
            var methods = types.SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
                .Select(method => (method, mark: method.GetCustomAttribute<RuntimeInitializeOnLoadMethodAttribute>())).Where(each => each.mark != null);
            foreach (var (method, _) in methods.OrderBy(each => each.mark.loadType != RuntimeInitializeLoadType.SubsystemRegistration)) method.Invoke(null, null);
        }

        public static void ExitPlayMode()
        {
            Application.Quit();
            while (Objects.Count > 0) LifeCycle.Destroy(Objects[0]);
            while (SceneManager.sceneCount > 1) SceneManager.Unload(SceneManager.GetSceneAt(1));
            (ClipBeforeStep, ClipAfterStep) = (null, null);
            Doomed.Clear();
            Unloading.Clear();
            Application.isPlaying = false;
        }

        /// <summary>Makes it a prefab asset, which is in no scene. Its scripts must not have run yet.</summary>
        public static void MakePrefab(GameObject root) => root.RootScene = default;

        /// <summary>
        /// All that `build` makes exists before any script runs. Unity promises no order for the roots, or for scripts with
        /// the same execution order, so the seed chooses one. The scene counts as loaded after that.
        /// </summary>
        public static Scene LoadScene(string name, int seed, Action build)
        {
            int first = Objects.Count;
            bool playing = Application.isPlaying;
            (Application.isPlaying, IsReadingFile) = (false, true);
            build();
            (Application.isPlaying, IsReadingFile) = (playing, false);
            var random = new System.Random(seed);
            List<GameObject> made = Objects.Skip(first).OrderBy(_ => random.Next()).ToList();
            Objects.RemoveRange(first, made.Count);
            Objects.AddRange(made);
            Scene scene = Loading = SceneManager.CreateScene(name);
            foreach (GameObject each in made) each.RootScene = scene;
            foreach (MonoBehaviour script in LifeCycle.Scripts(made.OrderBy(_ => random.Next()))) LifeCycle.Refresh(script);
            Loading = default;
            return scene;
        }

        /// <summary>A script reload in play mode. The argument must do away with whatever static fields hold.</summary>
        public static void ReloadScripts(Action loseStatics)
        {
            var scripts = LifeCycle.Scripts(Objects);
            foreach (MonoBehaviour script in scripts) LifeCycle.Run(script, false);
            var kept = scripts.SelectMany(script => Cloning.Fields(script.GetType()).Select(field => (script, field, value: field.GetValue(script)))).ToList();
            loseStatics();
            foreach (var (script, field, value) in kept)
                field.SetValue(script, field.IsNotSerialized || Nullable.GetUnderlyingType(field.FieldType) != null ? null : value);
            Loop = DefaultLoop();
            foreach (MonoBehaviour script in scripts) LifeCycle.Refresh(script);
        }

        public static void Frame()
        {
            ++Time.frameCount;
            float length = Time.captureDeltaTime > 0 ? Time.captureDeltaTime : FrameLength;
            Time.timeAsDouble += length;
            foreach (PlayerLoopSystem phase in Loop.subSystemList)
            {
                Time.deltaTime = length;
                if (phase.type != typeof(FixedUpdate)) RunPhase(phase);
                else while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= Time.timeAsDouble + 1e-7)
                {
                    Time.fixedTimeAsDouble += Time.deltaTime = Time.fixedDeltaTime;
                    RunPhase(phase);
                }
            }
        }

        /// <summary>What a clip with root motion does in one frame.</summary>
        public static void MoveRoot(Animator animator, Vector3 distance, Quaternion turn, float gravityWeight = 1) => animator.Move(distance, turn, gravityWeight);

        public static Coroutine Start(MonoBehaviour owner, IEnumerator routine)
        {
            var coroutine = new Coroutine(owner, routine);
            coroutines.Add(coroutine);
            coroutine.Resume();
            return coroutine;
        }

        public static bool IsRunning(Coroutine coroutine) => !coroutine.Done;

        static void RunPhase(PlayerLoopSystem phase)
        {
            foreach (PlayerLoopSystem system in phase.subSystemList) system.updateDelegate?.Invoke();
            while (Doomed.Count > 0) LifeCycle.Destroy(Doomed.Dequeue());
            while (Unloading.Count > 0) SceneManager.Unload(Unloading.Dequeue());
        }

        static void Send(string message)
        {
            foreach (MonoBehaviour script in LifeCycle.Scripts(Objects))
            {
                if (!script.Running || script.Started) continue;
                script.Started = true;
                LifeCycle.Call(script, "Start");
            }
            foreach (MonoBehaviour script in LifeCycle.Scripts(Objects))
            {
                if (script.Running && script.Started) LifeCycle.Call(script, message);
            }
        }

        static void Resume(bool fixedStep)
        {
            foreach (Coroutine coroutine in coroutines.Where(each => each.IsDue(fixedStep)).ToList()) coroutine.Resume();
            coroutines.RemoveAll(each => each.Done);
        }

        static PlayerLoopSystem System<T>(PlayerLoopSystem.UpdateFunction update = null, params PlayerLoopSystem[] children) =>
            new() { type = typeof(T), updateDelegate = update, subSystemList = children };

        static PlayerLoopSystem DefaultLoop() => System<object>(null,
            System<EarlyUpdate>(null, System<EarlyUpdate.PhysicsResetInterpolatedTransformPosition>()),
            System<FixedUpdate>(null,
                System<FixedUpdate.ScriptRunBehaviourFixedUpdate>(() => Send("FixedUpdate")),
                System<FixedUpdate.LegacyFixedAnimationUpdate>(() => ClipBeforeStep?.Invoke()),
                System<FixedUpdate.PhysicsFixedUpdate>(),
                System<FixedUpdate.DirectorFixedUpdatePostPhysics>(() => ClipAfterStep?.Invoke()),
                System<FixedUpdate.ScriptRunDelayedFixedFrameRate>(() => Resume(true))),
            System<PreUpdate>(null, System<PreUpdate.PhysicsUpdate>()),
            System<Update>(null,
                System<Update.ScriptRunBehaviourUpdate>(() => Send("Update")),
                System<Update.ScriptRunDelayedDynamicFrameRate>(() => Resume(false))),
            System<PreLateUpdate>(null, System<PreLateUpdate.ScriptRunBehaviourLateUpdate>(() => Send("LateUpdate"))));
    }
}
