using UnityEngine;

// When the game's edits of Unity's objects reach the engine.

namespace Sabot
{
    public sealed partial class SabotWorld
    {
        bool watchesSleepers = true;

        /// <summary>Whether this version of Unity tells Sabot what has changed. If so, what has not changed costs nothing.</summary>
        public static bool IsToldOfChanges => Changes.TellsOfAll;

        /// <summary>
        /// Whether each step, snapshot and restore reads the objects that Unity does not tell of, if they have no body on,
        /// above or below them. If not, SyncTransforms must follow the first edit of each.
        /// </summary>
        public bool WatchesStatics { get; set; } = true;

        /// <summary>
        /// Matters only without IsToldOfChanges: whether they read the Transforms on and below a sleeping body that is not
        /// kinematic. If neither these nor the statics are watched, SyncTransforms must follow an edit of one.
        /// </summary>
        public bool WatchesSleepers
        {
            get => watchesSleepers;
            set
            {
                if (value && !watchesSleepers) Nodes.WatchSleepers();
                watchesSleepers = value;
            }
        }

        /// <summary>Brings edits of Transforms, layers and parents to physics now, as each step does first.</summary>
        public void SyncTransforms()
        {
            if (IsRestoring) return;
            PullEdits(statics: true);
            Simulation.SyncTransforms();
            Twins.ShowMoves();
        }

        /// <summary>A query sees layers and scenes at once. It sees moves in edit mode, or with autoSyncTransforms.</summary>
        internal void SyncForQuery()
        {
            if (IsRestoring || disposed) return;
            bool playing = Application.isPlaying;
            if (!playing) settings.Pull();
            if (playing && !SabotPhysics.autoSyncTransforms)
            {
                Changes.CollectLabels();
                PullLabels();
                AdmitLatecomers();
            }
            else if (Changes.TellsOfTransforms)
            {
                Changes.Collect();
                PullLabels();
                AdmitLatecomers();
                Watcher.PullNoticed();
                Simulation.SyncTransforms();
            }
            else
            {
                Sync();
            }
        }

        internal void PullEdits(bool statics = false)
        {
            Changes.Collect();
            if (all.Count > 1 && !Changes.TellsOfAll) NoticeStrays(statics || WatchesStatics);
            PullLabels();
            AdmitLatecomers();
            Watcher.PullAll(statics || WatchesStatics);
        }

        /// <summary>Without changing any object's world.</summary>
        internal void PullTransforms()
        {
            Changes.Collect();
            Watcher.PullAll(WatchesStatics);
        }

        void Sync()
        {
            if (IsRestoring) return;
            PullEdits();
            Simulation.SyncTransforms();
        }

        void AdmitWaiting()
        {
            EditMode.AdmitWaiting();
            Arrivals.AdmitWaiting();
        }

        void AdmitLatecomers()
        {
            ProBuilderShapes.TakeMeshes();
            AdmitWaiting();
            HollowColliders.AdmitThoseThatFit();
        }
    }
}
