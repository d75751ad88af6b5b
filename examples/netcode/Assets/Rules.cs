// What the server and the clients share. It needs nothing of Unity.

using System;
using Sabot.Engine;

namespace Netcode
{
    [Flags]
    public enum Buttons : byte { None = 0, Left = 1, Right = 2, Back = 4, Forward = 8, Fire = 16 }

    /// <summary>From a client, in every step. It repeats all that the server may not have, so a lost one costs nothing.</summary>
    public sealed class InputMessage
    {
        public int Player;
        /// <summary>The step of the first input. The client has the server's word on all earlier ones.</summary>
        public long FirstStep;
        public Buttons[] Inputs;
        public bool WantsSnapshot;
    }

    /// <summary>From the server, in every step: the steps that the client may not have heard of.</summary>
    public sealed class StateMessage
    {
        public long FirstStep;
        /// <summary>Each player's for one step, and then for the next.</summary>
        public Buttons[] Inputs;
        /// <summary>After each of those steps.</summary>
        public ulong[] Hashes;
        /// <summary>After the last of them, if the client asked. It holds only what differs from the level as loaded.</summary>
        public byte[] Snapshot;
    }

    /// <summary>Each player rolls a ball and throws shells.</summary>
    public static class Rules
    {
        public const int Players = 2, ShellLife = 60;
        public const float ShellRadius = 0.2f;

        public static string NameOf(int player) => $"Player {player}";

        /// <summary>Every peer comes to the same id without asking.</summary>
        public static uint ShellId(long step, int player) => (uint)(step * Players + player + 1);

        public static Vector3 Push(Buttons held) => new(15 * Axis(held, Buttons.Left, Buttons.Right), 0, 15 * Axis(held, Buttons.Back, Buttons.Forward));
        public static Vector3 Muzzle(Vector3 ball) => new(ball.X, ball.Y + 1, ball.Z);
        public static Vector3 ShellVelocity(Vector3 ball) => new(-2 * ball.X, 1, -2 * ball.Z);

        /// <summary>For an input that has not come: the player steers as before, and does not fire.</summary>
        public static Buttons Guess(Buttons last) => last & ~Buttons.Fire;

        static int Axis(Buttons held, Buttons less, Buttons more) => ((held & more) != 0 ? 1 : 0) - ((held & less) != 0 ? 1 : 0);
    }
}
