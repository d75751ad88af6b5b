using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;

namespace Sabot
{
    /// <summary>Runs the default world from Unity's player loop, right after each of the places where PhysX runs.</summary>
    static class UpdateHelper
    {
        struct SabotResetInterpolation { }
        struct SabotBeforeAnimation { }
        struct SabotFixedUpdate { }
        struct SabotAfterAnimation { }
        struct SabotUpdate { }

        /// <summary>Safe to repeat. It keeps what other packages have put in the loop.</summary>
        public static void Install()
        {
            PlayerLoopSystem loop = PlayerLoop.GetCurrentPlayerLoop();
            Insert<EarlyUpdate, EarlyUpdate.PhysicsResetInterpolatedTransformPosition, SabotResetInterpolation>(loop, BeginFrame);
            // Animate Physics writes Transforms on either side of the step, between these two.
            Insert<FixedUpdate, FixedUpdate.ScriptRunBehaviourFixedUpdate, SabotBeforeAnimation>(loop, BeforeAnimation);
            Insert<FixedUpdate, FixedUpdate.DirectorFixedUpdatePostPhysics, SabotAfterAnimation>(loop, AfterAnimation);
            Insert<FixedUpdate, FixedUpdate.PhysicsFixedUpdate, SabotFixedUpdate>(loop, Step);
            Insert<PreUpdate, PreUpdate.PhysicsUpdate, SabotUpdate>(loop, Update);
            PlayerLoop.SetPlayerLoop(loop);
            Application.quitting -= SabotWorld.DisposeAll;
            Application.quitting += SabotWorld.DisposeAll;
        }

        static SabotWorld Playing => Application.isPlaying ? SabotWorld.ExistingDefault : null;

        // Static fields outlive play mode when domain reloading is off.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void EnterPlayMode()
        {
            SabotWorld.DisposeAll();
            Twins.ForgetSettings();
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.BeforeSceneLoad)]
        static void Probe() => Changes.Probe();

        static void BeginFrame()
        {
            SabotWorld.DisposeOfUnloaded();
            // Unity's lists would grow while nothing steps.
            Changes.Collect();
            Playing?.ResetInterpolationPoses();
        }

        static void BeforeAnimation() => Playing?.Platforms.HandOverTo(Platforms.Mover.Animation);
        static void AfterAnimation() => Playing?.Platforms.HandOverTo(Platforms.Mover.Scripts);

        static void Step()
        {
            if (Physics.simulationMode != SimulationMode.FixedUpdate) return;
            Playing?.Simulate(Time.fixedDeltaTime);
            BeforeAnimation();
        }

        static void Update()
        {
            if (Physics.simulationMode == SimulationMode.FixedUpdate)
                Playing?.InterpolateBodies();
            else if (Physics.simulationMode == SimulationMode.Update)
                Playing?.Simulate(Time.deltaTime);
        }

        static void Insert<TPhase, TAfter, TOurs>(PlayerLoopSystem loop, PlayerLoopSystem.UpdateFunction update)
        {
            int phase = Array.FindIndex(loop.subSystemList, system => system.type == typeof(TPhase));
            if (phase < 0) return;
            var systems = new List<PlayerLoopSystem>(loop.subSystemList[phase].subSystemList);
            systems.RemoveAll(system => system.type == typeof(TOurs));
            int after = systems.FindIndex(system => system.type == typeof(TAfter));
            systems.Insert(after < 0 ? systems.Count : after + 1, new PlayerLoopSystem { type = typeof(TOurs), updateDelegate = update });
            loop.subSystemList[phase].subSystemList = systems.ToArray();
        }
    }
}
