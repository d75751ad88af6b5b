using System;
using System.Collections.Generic;
using System.Reflection;
using System.Threading;

namespace Sabot
{
    public abstract partial class SabotComponent
    {
        static readonly Dictionary<Type, FieldInfo[]> fieldsByClass = new();
        static long lastSerial;

        // Unity runs a constructor even for an inactive object, which it tells of in no other way, and may do so on its loading thread.
        [NonSerialized] long serial = Interlocked.Increment(ref lastSerial);
        [NonSerialized] long offSinceSerial, editedAt;
        [NonSerialized] bool added;
        [NonSerialized] object[] firstFields;

        /// <summary>Tells the components that existed at some moment from later ones.</summary>
        internal static long LastSerial => Interlocked.Read(ref lastSerial);
        internal long Serial => serial;

        /// <summary>By AddComponent, and not with its object.</summary>
        internal bool WasAdded => added;
        internal bool IsUnused => Node == null && !retired;

        /// <summary>Null if the engine's class has no script.</summary>
        internal static Type ClassFor(Engine.Component native) => typeof(SabotComponent).Assembly.GetType("Sabot.Sabot" + native.GetType().Name);

        /// <summary>Whether being disabled had kept it out of the engine by then.</summary>
        internal bool WasOffAt(long thenSerial) => offSinceSerial != 0 && offSinceSerial <= thenSerial;

        internal void NoteEdit()
        {
            editedAt = Node.World.History.Now;
            Node.World.History.NoteChange(Node);
        }

        /// <summary>Stands for a component that a snapshot has brought, and changes nothing in it.</summary>
        internal void Adopt(Node node, Engine.Component native)
        {
            (refused, waiting, m_SabotVersion) = (false, false, SerializedVersion);
            if (firstFields == null) RememberFields();
            node.World.Nodes.Attach(this, Node = node);
            Hold(native);
            OnAdopted();
        }

        /// <summary>Takes the place of a destroyed script, whose fields are still there to read.</summary>
        internal void Succeed(SabotComponent old)
        {
            foreach (FieldInfo field in Fields()) field.SetValue(this, field.GetValue(old));
            (serial, offSinceSerial, added, firstFields) = (old.serial, old.offSinceSerial, old.added, old.firstFields);
            OnSucceeded(old);
        }

        internal void ShowRestoredFields(long snapshotTime)
        {
            if (editedAt <= snapshotTime || this == null) return;
            NoteEdit();
            ReadFields();
            OnEdited();
            ShowEnabled();
            OnChanged();
            sentEnabled = enabled;
        }

        /// <summary>For when the engine loses the component, and a replay or a pool is to make the same one again.</summary>
        internal void RememberFields() => firstFields = Array.ConvertAll(Fields(), field => field.GetValue(this));

        internal void RevertFields()
        {
            FieldInfo[] fields = Fields();
            for (int i = 0; i < firstFields?.Length; ++i) fields[i].SetValue(this, firstFields[i]);
            OnReverted();
            if (this != null) OnChanged();
        }

        /// <summary>Sets the fields from the engine's values, except those that hold assets.</summary>
        private protected abstract void ReadFields();

        /// <summary>For a class whose engine component can be disabled.</summary>
        private protected virtual void ShowEnabled() { }

        private protected virtual void OnSucceeded(SabotComponent old) { }
        private protected virtual void OnAdopted() { }
        private protected virtual void OnReverted() { }

        void NoteIfOff()
        {
            if (live == null && offSinceSerial == 0 && !enabled) offSinceSerial = Interlocked.Increment(ref lastSerial);
        }

        // Those behind the properties.
        FieldInfo[] Fields()
        {
            if (fieldsByClass.TryGetValue(GetType(), out FieldInfo[] known)) return known;
            var fields = new List<FieldInfo>();
            for (Type type = GetType(); type != typeof(SabotComponent); type = type.BaseType)
                fields.AddRange(type.GetFields(BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.DeclaredOnly));
            return fieldsByClass[GetType()] = fields.FindAll(field => field.Name.StartsWith("m_", StringComparison.Ordinal)).ToArray();
        }
    }
}
