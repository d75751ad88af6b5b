using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

/// <summary>Prints what users of Sabot's namespaces can reach, and the fields that Unity saves.</summary>
static class ListTypes
{
    const BindingFlags Declared =
        BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    static readonly Dictionary<Type, string> keywords = new()
    {
        [typeof(void)] = "void", [typeof(bool)] = "bool", [typeof(byte)] = "byte", [typeof(int)] = "int",
        [typeof(uint)] = "uint", [typeof(long)] = "long", [typeof(ulong)] = "ulong", [typeof(float)] = "float",
        [typeof(double)] = "double", [typeof(string)] = "string", [typeof(object)] = "object",
    };

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        foreach (Type type in typeof(ListTypes).Assembly.GetTypes().Where(type => type.Namespace?.Split('.')[0] == "Sabot"))
        {
            string name = $"{type.Namespace}.{Name(type)}";
            foreach (FieldInfo field in type.GetFields(Declared).Where(IsSaved))
                Console.WriteLine($"{name}.{field.Name}: saved {Name(field.FieldType)}");
            if (!type.IsVisible) continue;
            foreach (string fact in Describe(type)) Console.WriteLine($"{name}: {fact}");
            foreach (MemberInfo member in type.GetMembers(Declared))
            {
                foreach (string fact in Describe(member))
                    Console.WriteLine($"{name}.{(member is ConstructorInfo ? "new" : member.Name)}: {fact}");
            }
        }
    }

    static bool IsSaved(FieldInfo field) =>
        field.IsDefined(typeof(UnityEngine.SerializeField)) && field.DeclaringType.IsVisible ||
        field.IsPublic && !field.IsStatic && !field.IsInitOnly &&
        (field.DeclaringType.IsDefined(typeof(SerializableAttribute), false) ||
         field.DeclaringType.IsSubclassOf(typeof(UnityEngine.MonoBehaviour)));

    static IEnumerable<string> Describe(Type type)
    {
        yield return type.IsEnum ? "enum" : type.IsValueType ? "struct" : type.IsInterface ? "interface" : "class";
        if (type.IsEnum) yield break;
        if (type.IsClass && type.BaseType != typeof(object)) yield return $"based on {Name(type.BaseType)}";
        foreach (Type contract in type.GetInterfaces().Except(type.BaseType?.GetInterfaces() ?? Type.EmptyTypes))
        {
            if (contract.IsVisible) yield return $"implements {Name(contract)}";
        }
    }

    static IEnumerable<string> Describe(MemberInfo member)
    {
        switch (member)
        {
            case FieldInfo { IsPublic: true, IsLiteral: true } constant:
                yield return Literal(constant.GetRawConstantValue());
                break;
            case FieldInfo { IsPublic: true, IsSpecialName: false } field:
                yield return $"{Static(field.IsStatic)}get {Name(field.FieldType)}";
                if (!field.IsInitOnly) yield return $"{Static(field.IsStatic)}set {Name(field.FieldType)}";
                break;
            case PropertyInfo property:
                string index = property.GetIndexParameters().Length > 0 ? $" [{List(property.GetIndexParameters())}]" : "";
                foreach (MethodInfo accessor in property.GetAccessors(true).Where(IsReachable))
                    yield return $"{Static(accessor.IsStatic)}{accessor.Name.Substring(0, 3)} {Name(property.PropertyType)}{index}";
                break;
            case EventInfo raised when IsReachable(raised.AddMethod):
                yield return $"{Static(raised.AddMethod.IsStatic)}event {Name(raised.EventHandlerType)}";
                break;
            case ConstructorInfo constructor when IsReachable(constructor):
                yield return $"({List(constructor.GetParameters())})";
                break;
            case MethodInfo method when IsReachable(method) && (!method.IsSpecialName || method.Name.StartsWith("op_")):
                string receiver = method.IsDefined(typeof(ExtensionAttribute)) ? "this " : "";
                yield return $"{Static(method.IsStatic)}{Name(method.ReturnType)} {Arguments(method.GetGenericArguments())}" +
                    $"({receiver}{List(method.GetParameters())})";
                break;
        }
    }

    /// <summary>A protected member counts only if users can derive a class.</summary>
    static bool IsReachable(MethodBase method) => method.IsPublic || IsProtected(method) && !method.DeclaringType.IsSealed &&
        method.DeclaringType.GetConstructors(Declared).Any(constructor => constructor.IsPublic || IsProtected(constructor));

    static bool IsProtected(MethodBase method) => method.IsFamily || method.IsFamilyOrAssembly;

    static string Static(bool isStatic) => isStatic ? "static " : "";

    static string List(ParameterInfo[] parameters) => string.Join(", ", parameters.Select(parameter =>
    {
        string passing = parameter.IsOut ? "out " : parameter.IsIn ? "in " : parameter.ParameterType.IsByRef ? "ref " :
            parameter.IsDefined(typeof(ParamArrayAttribute)) ? "params " : "";
        string initial = parameter.IsOptional ? $" = {Literal(parameter.RawDefaultValue)}" : "";
        return $"{passing}{Name(parameter.ParameterType)} {parameter.Name}{initial}";
    }));

    static string Literal(object value) => value switch
    {
        null => "default",
        string text => $"\"{text}\"",
        bool flag => flag ? "true" : "false",
        _ => value.ToString(),
    };

    static string Name(Type type)
    {
        if (type.HasElementType) return Name(type.GetElementType()) + (type.IsArray ? "[]" : type.IsPointer ? "*" : "");
        if (Nullable.GetUnderlyingType(type) is Type value) return Name(value) + "?";
        if (keywords.TryGetValue(type, out string keyword)) return keyword;
        string outer = type.IsNested && !type.IsGenericParameter ? Name(type.DeclaringType) + "." : "";
        // Unity has many of the engine's names.
        if (!type.IsNested && type.Namespace == "UnityEngine") outer = "UnityEngine.";
        return outer + type.Name.Split('`')[0] + Arguments(type.GetGenericArguments());
    }

    static string Arguments(Type[] types) => types.Length == 0 ? "" : $"<{string.Join(", ", types.Select(Name))}>";
}
