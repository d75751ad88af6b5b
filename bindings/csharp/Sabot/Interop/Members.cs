namespace Sabot.Engine
{
    /// <summary>A member's name, and the number that the loaded library knows it by.</summary>
    abstract unsafe class Member
    {
        readonly string className;
        readonly string name;
        int number = -1;

        protected Member(string className, string name) => (this.className, this.name) = (className, name);

        public int Number => number >= 0 ? number : number = LookUp();

        public override string ToString() => className + "." + name;

        protected abstract int Find(byte[] className, byte[] name, int* found);

        int LookUp()
        {
            int found;
            Native.Check(Find(Native.Utf8(className, "class"), Native.Utf8(name, "name"), &found));
            return found;
        }
    }

    sealed unsafe class Property : Member
    {
        public Property(string className, string name) : base(className, name) { }

        protected override int Find(byte[] className, byte[] name, int* found) => Native.sabot_find_property(className, name, found);
    }

    sealed unsafe class Method : Member
    {
        public Method(string className, string name) : base(className, name) { }

        protected override int Find(byte[] className, byte[] name, int* found) => Native.sabot_find_method(className, name, found);
    }
}
