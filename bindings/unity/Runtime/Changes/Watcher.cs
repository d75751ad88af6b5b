using System.Collections.Generic;

namespace Sabot
{
    /// <summary>Chooses which of a world's nodes to read, and sends their edits to the engine in the order of their ids.</summary>
    sealed class Watcher
    {
        const int LooksPerStep = 32;

        readonly SabotWorld world;
        readonly NodeTable table;
        // What Unity has reported, and of that, what may have another layer or scene.
        readonly List<Node> noticed = new(), relabelled = new();
        // What has a component that is not running. Unity may not tell of an edit there, and a step does not depend on it.
        readonly List<Node> dormant = new();
        readonly List<Node> stale = new();
        int nextDormant, nextScene;

        public Watcher(SabotWorld world) => (this.world, table) = (world, world.Nodes);

        public void Notice(Node node)
        {
            if (!node.IsNoticed) noticed.Add(node);
            node.IsNoticed = true;
        }

        public void NoticeLabels(Node node)
        {
            Notice(node);
            if (!node.IsRelabelled) relabelled.Add(node);
            node.IsRelabelled = true;
        }

        public void NoticeDormant(Node node)
        {
            if (!node.IsListedDormant) dormant.Add(node);
            node.IsListedDormant = true;
        }

        /// <summary>Finds, in time, a move to another scene that left no other sign.</summary>
        public void NoticeSomeScenes()
        {
            for (int i = System.Math.Min(LooksPerStep, table.Count); i > 0; --i) NoticeLabels(table[nextScene = (nextScene + 1) % table.Count]);
        }

        /// <summary>Sends new layers. If there is a list, it gets the components of what has gone to another world's scene.</summary>
        public void PullLabels(List<SabotComponent> strays)
        {
            if (relabelled.Count > 1) relabelled.Sort(NodeTable.ById);
            for (int i = 0; i < relabelled.Count; ++i)
            {
                Node node = relabelled[i];
                node.IsRelabelled = false;
                if (node.Index < 0 || node.Transform == null) continue;
                node.PullLayer();
                if (strays != null && node.HasStrayed) table.ListFamilyComponents(node, strays);
            }
            relabelled.Clear();
        }

        /// <summary>All that a query or a step can depend on, if Unity tells of it.</summary>
        public void PullNoticed()
        {
            foreach (Node node in noticed)
            {
                node.IsNoticed = false;
                if (node.Index >= 0 && node.IsStale) stale.Add(node);
            }
            noticed.Clear();
            PullStale();
        }

        /// <summary>Only some of what may have changed. The others wait as they were.</summary>
        public void PullEarly(System.Predicate<Node> chosen)
        {
            foreach (Node node in Changes.TellsOfTransforms ? noticed : table.Watched(statics: false))
            {
                if (node.Index >= 0 && chosen(node)) stale.Add(node);
            }
            PullStale();
        }

        public void PullAll(bool statics)
        {
            if (Changes.TellsOfAll)
            {
                LookAtDormant(statics);
            }
            else
            {
                foreach (Node node in table.Watched(statics))
                {
                    if (node.IsStale) Notice(node);
                }
            }
            PullNoticed();
        }

        // Snapshots hold inactive objects too, so a world that keeps any must see those edits at once. Others take turns.
        void LookAtDormant(bool statics)
        {
            int looks = world.History.IsKept ? dormant.Count : LooksPerStep;
            if (looks >= dormant.Count || nextDormant == 0) nextDormant = dormant.Count;
            while (nextDormant > 0 && looks > 0)
            {
                Node node = dormant[--nextDormant];
                if (node.Index < 0 || !node.IsDormant)
                {
                    node.IsListedDormant = false;
                    NodeTable.TakeOut(dormant, nextDormant);
                    continue;
                }
                --looks;
                if (!statics && node.WatchIndex < 0) continue;
                for (; node != null; node = node.Parent) Notice(node);
            }
        }

        void PullStale()
        {
            if (stale.Count > 1) stale.Sort(NodeTable.ById);
            // Pulling can add, remove and notice nodes.
            foreach (Node node in stale) Pull(node);
            stale.Clear();
        }

        void Pull(Node node)
        {
            if (node.Index < 0) return;
            node.Pull();
            for (int i = node.Components.Count - 1; i >= 0; --i)
            {
                if (node.Components[i] == null) node.Components[i].Retire();
                else if (node.Components[i].HasUntoldChange) node.Components[i].SendSwitch();
            }
            if (node.Transform == null) table.Prune(node);
        }
    }
}
