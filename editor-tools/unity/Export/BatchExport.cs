using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Sabot.Editing
{
    /// <summary>For Unity's -executeMethod. It ends the editor itself, with exit code 1 if no file was written.</summary>
    public static class BatchExport
    {
        const string Usage = "-sabotScene SCENE (once or more) -sabotOutput FILE.json [-sabotFrames N]";
        // By then Start has run, and what it destroyed is gone.
        const string DefaultFrames = "2";
        // Entering play mode reloads the scripts, and only the session's state outlasts that.
        const string OutputKey = "Sabot.Export.Output", FramesKey = "Sabot.Export.Frames";

        static int? firstFrame;

        public static void Run() => Start(Environment.GetCommandLineArgs());

        internal static void Start(string[] arguments)
        {
            string[] ValuesOf(string option) => arguments.Skip(1).Where((_, before) => arguments[before] == option).ToArray();
            string[] scenes = ValuesOf("-sabotScene"), outputs = ValuesOf("-sabotOutput");
            try
            {
                if (scenes.Length == 0 || outputs.Length != 1 || !int.TryParse(ValuesOf("-sabotFrames").LastOrDefault() ?? DefaultFrames, out int frames) || frames < 0)
                    throw new ArgumentException($"it takes {Usage}");
                if (frames > 0 && arguments.Contains("-quit")) throw new ArgumentException("-quit would end the editor before the scene has played");
                for (int i = 0; i < scenes.Length; ++i) EditorSceneManager.OpenScene(scenes[i], i == 0 ? OpenSceneMode.Single : OpenSceneMode.Additive);
                SessionState.SetString(OutputKey, Path.GetFullPath(outputs[0]));
                SessionState.SetInt(FramesKey, frames);
                if (frames > 0)
                {
                    WaitForFrames();
                    EditorApplication.EnterPlaymode();
                    return;
                }
            }
            catch (ArgumentException error)
            {
                Debug.LogError($"Sabot could not export the scene: {error.Message}");
                EditorApplication.Exit(1);
                return;
            }
            Finish();
        }

        [InitializeOnLoadMethod]
        static void WaitForFrames()
        {
            if (SessionState.GetString(OutputKey, "") != "") EditorApplication.update += FinishOnceDue;
        }

        static void FinishOnceDue()
        {
            if (!Application.isPlaying) return;
            firstFrame ??= Time.frameCount;
            if (Time.frameCount - firstFrame >= SessionState.GetInt(FramesKey, 0)) Finish();
        }

        static void Finish()
        {
            EditorApplication.update -= FinishOnceDue;
            firstFrame = null;
            string output = SessionState.GetString(OutputKey, "");
            SessionState.EraseString(OutputKey);
            bool saved = false;
            try
            {
                saved = SceneExport.SaveAndLog(output);
            }
            finally
            {
                EditorApplication.Exit(saved ? 0 : 1);
            }
        }
    }
}
