using System;
using System.Collections.Generic;
using Sabot;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Netcode
{
    /// <summary>
    /// Runs ahead of the server on guesses of the other player's input, and replays when it hears of a wrong one. Start it
    /// more steps ahead than a message takes, so that its own inputs come in time.
    /// </summary>
    public sealed class Client : IDisposable
    {
        /// <summary>How far it may get ahead of the server's last word.</summary>
        const int Window = 64;

        readonly Scene scene;
        readonly SabotSnapshot levelAsLoaded;
        readonly int ownPlayer;
        readonly Action<InputMessage> send;
        readonly Action<long> applyInputs;
        readonly SabotRigidbody[] balls = new SabotRigidbody[Rules.Players];
        readonly List<GameObject>[] pools = new List<GameObject>[Rules.Players];
        // Known or guessed, for each step of the window.
        readonly Buttons[,] inputs = new Buttons[Window + 1, Rules.Players];

        public Client(Scene scene, int player, Action<InputMessage> send, Sabot.Engine.World.Options options = null)
        {
            (this.scene, ownPlayer, this.send, applyInputs) = (scene, player, send, ApplyInputs);
            World = SabotWorld.Create(scene, options);
            World.Missing += missing =>
            {
                if (missing.NetworkId != 0) missing.Replace(FreeShell(ownPlayer));
            };
            for (int each = 0; each < Rules.Players; ++each)
            {
                balls[each] = Array.Find(scene.GetRootGameObjects(), root => root.name == Rules.NameOf(each)).GetComponent<SabotRigidbody>();
                pools[each] = new List<GameObject>();
            }
            levelAsLoaded = World.Snapshot();
            History = new SabotRollbackBuffer(World, Window);
        }

        public SabotWorld World { get; }
        public SabotRollbackBuffer History { get; }

        /// <summary>How many steps it has the server's word on.</summary>
        public long Confirmed { get; private set; }
        public int Rollbacks { get; private set; }

        /// <summary>From a hash that differs until the server's snapshot has come.</summary>
        public bool IsOutOfStep { get; private set; }

        /// <summary>Call once in each fixed step.</summary>
        public void Tick(Buttons held)
        {
            if (History.StepCount - Confirmed < Window) Step(held);
            var unconfirmed = new Buttons[History.StepCount - Confirmed];
            for (int i = 0; i < unconfirmed.Length; ++i) unconfirmed[i] = Input(Confirmed + i, ownPlayer);
            send(new InputMessage { Player = ownPlayer, FirstStep = Confirmed, Inputs = unconfirmed, WantsSnapshot = IsOutOfStep });
        }

        public void Receive(StateMessage message)
        {
            long now = History.StepCount, reported = message.FirstStep + message.Hashes.Length, known = Math.Min(reported, now);
            if (known <= Confirmed) return;
            long firstWrong = CorrectInputs(message, known);
            if (IsOutOfStep && message.Snapshot != null && known == reported)
            {
                using SabotSnapshot snapshot = SabotSnapshot.FromBytes(message.Snapshot, levelAsLoaded);
                History.Replay(snapshot, applyInputs);
                (Confirmed, IsOutOfStep) = (known, false);
                return;
            }
            if (firstWrong < now)
            {
                History.Replay((int)(now - firstWrong), applyInputs);
                ++Rollbacks;
            }
            for (; Confirmed < known; ++Confirmed)
                IsOutOfStep |= History.StateHashAt(Confirmed + 1) != message.Hashes[Confirmed - message.FirstStep];
        }

        public void Dispose()
        {
            levelAsLoaded.Dispose();
            World.Dispose();
        }

        ref Buttons Input(long step, int player) => ref inputs[step % (Window + 1), player];

        void Step(Buttons held)
        {
            long step = History.StepCount;
            for (int player = 0; player < Rules.Players; ++player)
                Input(step, player) = player == ownPlayer ? held : step == 0 ? Buttons.None : Rules.Guess(Input(step - 1, player));
            ApplyInputs(step);
            History.Step();
        }

        /// <summary>Takes the server's inputs and guesses again from there. Returns the first step that had others.</summary>
        long CorrectInputs(StateMessage message, long known)
        {
            long now = History.StepCount, firstWrong = now;
            for (long step = Confirmed; step < now; ++step)
            {
                for (int player = 0; player < Rules.Players; ++player)
                {
                    Buttons better = step < known ? message.Inputs[(step - message.FirstStep) * Rules.Players + player]
                        : player == ownPlayer ? Input(step, player) : Rules.Guess(Input(step - 1, player));
                    if (better != Input(step, player)) firstWrong = Math.Min(firstWrong, step);
                    Input(step, player) = better;
                }
            }
            return firstWrong;
        }

        // The same calls in the same order as Server.Apply.
        void ApplyInputs(long step)
        {
            for (int player = 0; player < Rules.Players; ++player)
            {
                Buttons held = Input(step, player);
                balls[player].AddForce(Rules.Push(held).ToUnity());
                if (step >= Rules.ShellLife) World.Despawn(Rules.ShellId(step - Rules.ShellLife, player));
                if ((held & Buttons.Fire) != 0) Fire(step, player);
            }
        }

        void Fire(long step, int player)
        {
            Sabot.Engine.Vector3 ball = balls[player].position.ToEngine();
            GameObject shell = FreeShell(player);
            shell.transform.SetPositionAndRotation(Rules.Muzzle(ball).ToUnity(), Quaternion.identity);
            World.Spawn(Rules.ShellId(step, player), shell, made => made.GetComponent<SabotRigidbody>().linearVelocity = Rules.ShellVelocity(ball).ToUnity());
        }

        // The world says which are in use, so the pool needs no rollback of its own.
        GameObject FreeShell(int player)
        {
            if (pools[player].Find(each => World.NetworkIdOf(each) == 0) is { } free) return free;
            var shell = new GameObject("Shell");
            shell.SetActive(false);
            SceneManager.MoveGameObjectToScene(shell, scene);
            shell.AddComponent<SabotRigidbody>();
            shell.AddComponent<SabotSphereCollider>().radius = Rules.ShellRadius;
            pools[player].Add(shell);
            return shell;
        }
    }
}
