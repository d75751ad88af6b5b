using UnityEngine;

public class StrippingProbe : MonoBehaviour
{
    // Keeps the class, as a scene that used it would, but not its handler.
    [RuntimeInitializeOnLoadMethod]
    static void Keep() => Destroy(new GameObject("Probe").AddComponent<StrippingProbe>().gameObject);

    void OnSabotCollisionEnter() => name = "Heard";
}
