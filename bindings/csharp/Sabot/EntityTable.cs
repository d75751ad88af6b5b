using System;
using System.Collections.Generic;

namespace Sabot.Engine
{
    /// <summary>
    /// The managed instance of each id of one world, made on first use. Any thread may ask. A restore visits only the
    /// objects with handlers; any other instance is checked when it is next asked for.
    /// </summary>
    sealed unsafe class EntityTable
    {
        const int FirstSweep = 256;

        readonly World world;
        // A snapshot of another world can give an id to something else, so each comes with the library's name for its
        // class, and with the number of restores at which that was last true.
        readonly Dictionary<ulong, (Entity Entity, IntPtr ClassName, long Restores)> entities = new(IdComparer.Instance);
        // The dead that the caller may still hold, since a snapshot can bring them back.
        readonly Dictionary<(ulong Id, IntPtr ClassName), WeakReference<Entity>> departed = new(IdComparer.Instance);
        readonly List<(ulong Id, IntPtr ClassName)> removals = new();
        readonly List<GameObject> listening = new();
        long restores;
        int nextSweep = FirstSweep;

        public EntityTable(World world) => this.world = world;

        /// <summary>Null unless an instance has been made already.</summary>
        public Entity Peek(ulong id)
        {
            lock (entities) return entities.TryGetValue(id, out var known) ? known.Entity : null;
        }

        /// <summary>For an id that died unseen, an instance of the class `otherwise`.</summary>
        public Entity Get(ulong id, Type otherwise)
        {
            lock (entities)
            {
                if (entities.TryGetValue(id, out var known) && known.Restores == restores) return known.Entity;
                IntPtr className = ClassOf(id);
                if (className == IntPtr.Zero) return known.Entity ?? Make(otherwise.Name, id);
                Entity entity = known.Entity;
                if (className != known.ClassName)
                {
                    if (entity != null) departed[(id, known.ClassName)] = new WeakReference<Entity>(entity);
                    else if (entities.Count >= nextSweep) Sweep();
                    if (!departed.Remove((id, className), out var held) || !held.TryGetTarget(out entity))
                        entity = Make(Native.Text((byte*)className), id);
                }
                entities[id] = (entity, className, restores);
                return entity;
            }
        }

        /// <summary>For an object that is getting its first handler.</summary>
        public void AddListener(GameObject owner)
        {
            lock (entities)
            {
                // It may be among the departed, where Peek does not look.
                Get(owner.Id, typeof(GameObject));
                listening.Add(owner);
            }
        }

        public void BeforeRestore()
        {
            lock (entities) DropHandlersOfTheDead();
        }

        public void AfterRestore()
        {
            lock (entities)
            {
                ++restores;
                DropHandlersOfTheDead();
                foreach (GameObject owner in listening) owner.ReportHandledEvents();
            }
        }

        void DropHandlersOfTheDead()
        {
            int kept = 0;
            for (int i = 0; i < listening.Count; ++i)
            {
                GameObject owner = listening[i];
                if (entities.TryGetValue(owner.Id, out var known) && known.Entity == owner && ClassOf(owner.Id) == known.ClassName)
                    listening[kept++] = owner;
                else
                    owner.Handlers = null;
            }
            listening.RemoveRange(kept, listening.Count - kept);
        }

        // Lets go of the dead. They also die with a parent or by breaking, so Destroy could not do this.
        void Sweep()
        {
            DropHandlersOfTheDead();
            foreach (var (key, reference) in departed)
            {
                if (!reference.TryGetTarget(out _)) removals.Add(key);
            }
            foreach (var key in removals) departed.Remove(key);
            removals.Clear();

            foreach (var (id, (entity, className, _)) in entities)
            {
                if (ClassOf(id) == className) continue;
                departed[(id, className)] = new WeakReference<Entity>(entity);
                removals.Add((id, className));
            }
            foreach (var (id, _) in removals) entities.Remove(id);
            removals.Clear();
            nextSweep = Math.Max(FirstSweep, entities.Count * 2);
        }

        IntPtr ClassOf(ulong id)
        {
            byte* className;
            Native.Check(Native.sabot_class_of(world.Handle, id, &className));
            return (IntPtr)className;
        }

        Entity Make(string className, ulong id)
        {
            Entity entity = Classes.Create(className);
            entity.Bind(world, id);
            return entity;
        }
    }
}
