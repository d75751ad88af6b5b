// The little of NUnit and of Unity's Test Framework that the package's tests use.

using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace NUnit.Framework
{
    public class TestAttribute : Attribute { }
    public class SetUpAttribute : Attribute { }
    public class TearDownAttribute : Attribute { }

    public delegate void TestDelegate();

    public static class Assert
    {
        public static void IsTrue(bool condition, string message = "false") => _ = condition ? 0 : throw new Exception(message);
        public static void IsFalse(bool condition) => IsTrue(!condition, "true");
        public static void AreEqual(object expected, object actual) => IsTrue(Equals(expected, actual), $"expected {expected}, not {actual}");
        public static void AreNotEqual(object expected, object actual) => IsTrue(!Equals(expected, actual), $"both are {actual}");
        public static void Greater(float arg1, float arg2) => IsTrue(arg1 > arg2, $"{arg1} is not above {arg2}");
        public static void Less(float arg1, float arg2) => Greater(arg2, arg1);

        public static void AreEqual(double expected, double actual, double delta) =>
            IsTrue(Math.Abs(expected - actual) <= delta, $"expected {expected} within {delta}, not {actual}");

        public static T Throws<T>(TestDelegate code) where T : Exception
        {
            try
            {
                code();
            }
            catch (T error)
            {
                return error;
            }
            throw new Exception($"no {typeof(T).Name} was thrown");
        }
    }
}

namespace UnityEngine
{
    public enum LogType { Error = 0, Exception = 4 }
}

namespace UnityEngine.TestTools
{
    public class UnityTestAttribute : Attribute { }

    public static class LogAssert
    {
        internal static readonly List<Regex> Expected = new();

        public static void Expect(LogType type, Regex message) => Expected.Add(message);
    }
}
