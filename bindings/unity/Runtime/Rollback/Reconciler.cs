using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// Makes Unity's objects agree with an engine that has just been restored. It first settles which GameObject and which
    /// script stands for each of the engine's, and only then edits them, since that runs the game's OnEnable and OnDisable.
    /// It leaves the engine as the snapshot has it, unless an object is missing and the game gives no other.
    /// </summary>
    sealed partial class Reconciler
    {
        static readonly Comparison<Node> ParentsFirst = (a, b) => a.Depth - b.Depth;

        readonly SabotWorld world;
        readonly NodeTable table;

        // What may differ from the snapshot, and of those, what may have another parent or other components.
        readonly List<Node> changed = new(), restructured = new();
        // What the engine no longer has.
        readonly List<Node> removed = new();
        readonly List<(SabotComponent Script, Node Node)> released = new();
        // What only the engine has, and the script that last stood for each component.
        readonly List<Engine.GameObject> missing = new();
        readonly Dictionary<ulong, SabotComponent> formerScripts = new(Engine.IdComparer.Instance);
        readonly List<SabotComponent> enabledMeanwhile = new();

        // For the game, once all is done.
        readonly List<GameObject> unspawned = new(), respawned = new();
        readonly List<(SabotComponent Old, SabotComponent New)> recreated = new();

        // For another world's snapshot its time is before all, and its serial after.
        (long Time, long ComponentSerial) since;

        public Reconciler(SabotWorld world) => (this.world, table) = (world, world.Nodes);

        public void NoteEnabled(SabotComponent script) => enabledMeanwhile.Add(script);

        public void Follow(in Moment moment)
        {
            Begin(moment.Time, moment.ComponentSerial);
            foreach (Node node in changed) ReleaseWhatIsGone(node);
            for (Departure departure = moment.LastDeparture.Next; departure != null; departure = departure.Next)
            {
                if (departure.Node != null) Revive(departure.Node);
                else if (departure.Native.Alive) formerScripts[departure.Native.Id] = departure.Script;
            }
            Finish();
        }

        /// <summary>The handlers may use the world, and even restore it again.</summary>
        public void TellTheGame()
        {
            if (enabledMeanwhile.Count + unspawned.Count + respawned.Count + recreated.Count == 0) return;
            var (scripts, gone, back, made) = (Take(enabledMeanwhile), Take(unspawned), Take(respawned), Take(recreated));
            world.Arrivals.Admit(scripts.Where(script => script != null && script.enabled && script.gameObject.activeInHierarchy));
            foreach (GameObject each in gone) world.SendUnspawned(each);
            foreach (GameObject each in back) world.SendRespawned(each);
            foreach (var (old, successor) in made) world.SendRecreated(old, successor);
        }

        void Begin(long time, long componentSerial)
        {
            since = (time, componentSerial);
            changed.Clear();
            restructured.Clear();
            removed.Clear();
            released.Clear();
            missing.Clear();
            formerScripts.Clear();
            world.Spawner.Cancel(unspawned);
            world.History.ListChangedSince(time, changed);
        }

        void ReleaseWhatIsGone(Node node)
        {
            bool mayBeNew = node.Restructured > since.Time;
            if (node.Transform == null || (mayBeNew && !node.Native.Alive))
            {
                Remove(node);
                return;
            }
            for (int i = node.Components.Count - 1; i >= 0; --i)
            {
                SabotComponent script = node.Components[i];
                if (script == null || (mayBeNew && !script.Live.Alive)) Release(script);
            }
        }

        void Release(SabotComponent script)
        {
            released.Add((script, script.Node));
            script.Release();
        }

        void Remove(Node node)
        {
            while (node.Components.Count > 0) Release(node.Components[0]);
            table.Remove(node);
            removed.Add(node);
        }

        void Revive(Node node)
        {
            if (!node.Native.Alive || table.Find(node.Native.Id) != null) return;
            if (!IsFree(node.Transform))
            {
                missing.Add(node.Native);
                return;
            }
            table.Insert(node);
            if (node.NetworkId != 0) respawned.Add(node.GameObject);
        }

        bool IsFree(Transform transform) => transform != null && table.Find(transform) == null && SabotWorld.Of(transform.gameObject.scene) == world;

        void Finish()
        {
            if (missing.Count > 0) AskForTheMissing();
            changed.Clear();
            world.History.ListChangedSince(since.Time, changed);
            foreach (Node node in changed)
            {
                if (node.Restructured > since.Time) restructured.Add(node);
            }
            foreach (Node node in restructured) table.Link(node, table.Find(node.Native.Transform.Parent?.Id ?? 0));
            // So that no Transform is put below one that is still below it.
            if (restructured.Count > 1) restructured.Sort(ParentsFirst);
            bool newBodies = false;
            foreach (Node node in restructured) newBodies |= FindScripts(node);
            if (newBodies) table.ListComponents().ForEach(script => (script as SabotJoint)?.NoteEdit());
            ShowAll();
        }

        void ShowAll()
        {
            bool scriptsRan = restructured.Count > 0;
            foreach (Node node in restructured)
            {
                if (IsPresent(node)) node.ShowRestoredParent();
            }
            changed.Clear();
            world.History.ListChangedSince(since.Time, changed);
            ShowPoses();
            foreach (Node node in changed)
            {
                for (int i = 0; i < node.Components.Count; ++i) node.Components[i].ShowRestoredFields(since.Time);
                if (IsPresent(node)) scriptsRan |= node.ShowRestoredSwitch();
                if (!IsPresent(node)) continue;
                node.Receiver.AskForStays();
                // A snapshot can bring contacts that never had an Enter here.
                world.Messenger.NoteTouched(node);
            }
            if (removed.Count + released.Count > 0) Withdraw();
            // An OnEnable may have moved its Transform, as that of a pooled object often does.
            if (scriptsRan) ShowPoses();
        }

        void ShowPoses()
        {
            foreach (Node node in changed)
            {
                if (IsPresent(node)) node.ShowRestoredPose();
            }
        }

        /// <summary>Undoes the arrival of what the snapshot does not have, so that a replay can bring it again.</summary>
        void Withdraw()
        {
            var (withPhysics, toHide) = (new HashSet<Node>(), new HashSet<Node>());
            // Joints go first, as Unity refuses to destroy a component that another requires.
            foreach (var (script, node) in released.OrderBy(each => each.Script.IsBody))
            {
                if (script == null || script.Node != null) continue;
                bool objectStays = table.Find(node.Transform) != null, spawned = node.SpawnRoot != null && !objectStays;
                bool isNew = script.Serial > since.ComponentSerial;
                script.RevertFields();
                if (!spawned && since.Time >= 0 && script.WasOffAt(since.ComponentSerial))
                {
                    script.enabled = false;
                    continue;
                }
                withPhysics.Add(node);
                if (objectStays ? isNew || since.Time < 0 : isNew && script.WasAdded && !spawned) UnityEngine.Object.DestroyImmediate(script);
                else toHide.Add(node);
            }

            var withdrawn = new HashSet<Transform>();
            removed.Sort(NodeTable.ById);
            foreach (Node node in removed)
            {
                if (!IsFree(node.Transform) || (node.SpawnRoot == null && !withPhysics.Contains(node))) continue;
                node.ShowFirstPlacement();
                if (node.GameObject != null && (toHide.Contains(node) || node.NetworkId != 0) && node.GameObject.activeInHierarchy)
                    node.GameObject.SetActive(false);
                if (node.GameObject == null) continue;
                withdrawn.Add(node.Transform);
                Transform above = node.Transform.parent;
                while (above != null && !withdrawn.Contains(above)) above = above.parent;
                if (above == null) unspawned.Add(node.GameObject);
            }
        }

        static bool IsPresent(Node node) => node.Index >= 0 && node.Transform != null;

        static T[] Take<T>(List<T> list)
        {
            T[] items = list.ToArray();
            list.Clear();
            return items;
        }
    }
}
