using System;
using System.Linq;
using System.Reflection;

/// <summary>Prints the signatures of the public types of an assembly, for unity_signatures.py.</summary>
static class ListMembers
{
    const BindingFlags Public = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;

    // The arguments are the assembly and the full names of the types.
    static void Main(string[] arguments)
    {
        Assembly assembly = Assembly.LoadFrom(arguments[0]);
        foreach (Type type in arguments.Skip(1).Select(name => assembly.GetType(name)).Where(type => type != null))
        {
            foreach (MemberInfo member in type.GetMembers(Public).Where(each => IsListed(each, type)))
            {
                if (Signature(member) is { } signature) Console.WriteLine($"{type.Name}: {signature}");
            }
        }
    }

    // Of Unity's types it lists their own members, and of the package's also those that they inherit.
    static bool IsListed(MemberInfo member, Type type) => (member.DeclaringType == type || type.Namespace == "Sabot") && IsUsable(member);

    static bool IsUsable(MemberInfo member) => member != null && member.GetCustomAttribute<ObsoleteAttribute>()?.IsError != true;

    static string Signature(MemberInfo member) => member switch
    {
        ConstructorInfo made => $"new({List(made)})",
        MethodInfo method when !method.IsSpecialName || method.Name.StartsWith("op_") =>
            $"{Static(method.IsStatic)}{Name(method.ReturnType)} {method.Name}({List(method)})",
        PropertyInfo property =>
            $"{Static(property.GetAccessors()[0].IsStatic)}{Name(property.PropertyType)} {property.Name}{Setter(IsUsable(property.GetSetMethod()))}",
        FieldInfo field => $"{Static(field.IsStatic)}{Name(field.FieldType)} {field.Name}{Setter(!field.IsLiteral && !field.IsInitOnly)}",
        EventInfo raised => $"{Static(raised.AddMethod.IsStatic)}event {raised.Name}",
        _ => null,
    };

    static string Static(bool isStatic) => isStatic ? "static " : "";
    static string Setter(bool canBeSet) => canBeSet ? " set" : "";

    static string List(MethodBase method) => string.Join(", ", method.GetParameters().Select(each =>
        $"{(each.IsOut ? "out " : "")}{Name(each.ParameterType)} {each.Name}{(each.IsOptional ? "?" : "")}"));

    static string Name(Type type) => type.IsByRef ? Name(type.GetElementType())
        : type.IsGenericType ? $"{type.Name.Split('`')[0]}<{string.Join(",", type.GenericTypeArguments.Select(Name))}>"
        : type.Name;
}
