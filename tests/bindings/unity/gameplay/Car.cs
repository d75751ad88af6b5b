// Put on a body with WheelColliders as children. With throttle 1 it speeds up forward, and with `braking` it comes
// to rest. At rest on level ground, Load is the car's weight.
using System.Collections.Generic;
using UnityEngine;

public class Car : MonoBehaviour
{
    #region Tuning
    public float motorTorque = 400f;
    public float brakeTorque = 3000f;
    #endregion

    [Range(-1f, 1f)] public float throttle;
    public bool braking;
    public float Load { get; private set; }

    private readonly List<WheelCollider> m_Wheels = new();

    private void Start() => GetComponentsInChildren(m_Wheels);

    private void FixedUpdate()
    {
        Load = 0f;
        foreach (WheelCollider wheel in m_Wheels)
        {
            wheel.motorTorque = braking ? 0f : throttle * motorTorque;
            wheel.brakeTorque = braking ? brakeTorque : 0f;
            if (wheel.GetGroundHit(out WheelHit ground)) Load += ground.force;
        }
    }
}
