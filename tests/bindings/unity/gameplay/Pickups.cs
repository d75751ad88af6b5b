// Put a Coin on a trigger. When a body tagged Player enters, the coin is destroyed and Coin.Total grows by its
// value, once. A GoldCoin counts ten times as much. Other bodies pass through and change nothing.
using UnityEngine;

namespace Game.Items {
	public abstract class Pickup : MonoBehaviour {
		protected bool taken;

		protected virtual void OnTriggerEnter (Collider other) {
			if (taken || !other.CompareTag ("Player")) return;
			taken = true;
			Collect ();
			Destroy (gameObject);
		}

		protected abstract void Collect ();
	}

	public class Coin : Pickup {
		public static int Total;
		public int value = 1;

		protected override void Collect () { Total += value; }
	}

	public class GoldCoin : Coin {
		protected override void OnTriggerEnter (Collider other) {
			if (!taken && other.CompareTag ("Player")) value *= 10;
			base.OnTriggerEnter (other);
		}
	}
}
