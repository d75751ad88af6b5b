namespace Sabot.Engine
{
    /// <summary>An object or a component. While it lives, its world always gives the same instance for it.</summary>
    public abstract class Entity : NativeObject
    {
        private protected Entity() { }

        public World World { get; private set; }

        /// <summary>Unique in its world, except that a Transform has its object's. World.Find takes one.</summary>
        public ulong Id => IdInWorld;

        /// <summary>For the caller's own use, such as the MonoBehaviour that this stands for.</summary>
        public object UserData { get; set; }

        /// <summary>At once. An object takes its components and its descendants with it.</summary>
        public virtual void Destroy() => Check(Native.sabot_destroy(Handle, Id));

        internal void Bind(World world, ulong id) => (World, Handle, IdInWorld) = (world, world.Handle, id);

        private protected T GetEntity<T>(Property property) where T : Entity => World.Wrap<T>(Get<ulong>(property));
        private protected void SetEntity(Property property, Entity value) => Set(property, value == null ? 0 : World.IdOf(value));
    }
}
