<?xml version="1.0" encoding="UTF-8"?>
<robot name="pim">
  <link name="base_link">
    <inertial><mass value="3.818"/><inertia ixx="0.0379" iyy="0.0313" izz="0.0161" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.122 0.189 0.289"/></geometry></collision>
  </link>
  <link name="l_shoulder">
    <inertial><mass value="0.177"/><inertia ixx="0.000289" iyy="0.000289" izz="5.71e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_shoulder.stl"/></geometry></visual>
    <collision><geometry><box size="0.044 0.044 0.133"/></geometry></collision>
  </link>
  <link name="l_thigh">
    <inertial><mass value="0.418"/><inertia ixx="0.00107" iyy="0.00107" izz="0.000218" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_thigh.stl"/></geometry></visual>
    <collision><geometry><box size="0.056 0.056 0.166"/></geometry></collision>
  </link>
  <link name="l_shin">
    <visual><geometry><mesh filename="package://pim/meshes/l_shin.stl"/></geometry></visual>
    <collision><geometry><box size="0.047 0.05 0.155"/></geometry></collision>
  </link>
  <link name="l_forearm">
    <inertial><mass value="0.122"/><inertia ixx="0.000154" iyy="0.000154" izz="2.94e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.038 0.038 0.117"/></geometry></collision>
  </link>
  <link name="l_hand">
    <inertial><mass value="0.048"/><inertia ixx="2.61e-05" iyy="1.68e-05" izz="1.32e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_hand.stl"/></geometry></visual>
    <collision><geometry><box size="0.022 0.053 0.061"/></geometry></collision>
  </link>
  <link name="neck">
    <inertial><mass value="0.051"/><inertia ixx="1.5e-05" iyy="1.5e-05" izz="1.36e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/neck.stl"/></geometry></visual>
    <collision><geometry><box size="0.04 0.04 0.044"/></geometry></collision>
  </link>
  <link name="l_foot">
    <inertial><mass value="0.14"/><inertia ixx="5.7e-05" iyy="0.000211" izz="0.000259" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_foot.stl"/></geometry></visual>
    <collision><geometry><box size="0.133 0.067 0.02"/></geometry></collision>
  </link>
  <link name="skull">
    <collision><geometry><box size="0.122 0.111 0.128"/></geometry></collision>
  </link>
  <link name="eye_camera">
    <inertial><mass value="0.004"/><inertia ixx="5.04e-07" iyy="2.99e-07" izz="3.18e-07" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/eye_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.013 0.028 0.027"/></geometry></collision>
  </link>
  <link name="l_thumb">
    <inertial><mass value="0.004"/><inertia ixx="5.38e-07" iyy="5.38e-07" izz="1.13e-07" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.013 0.013 0.038"/></geometry></collision>
  </link>
  <link name="eyelids">
    <visual><geometry><mesh filename="package://pim/meshes/eyelids.stl"/></geometry></visual>
    <collision><geometry><box size="0.007 0.08 0.016"/></geometry></collision>
  </link>
  <link name="jaw">
    <inertial><mass value="0.05"/><inertia ixx="2.67e-05" iyy="2.01e-05" izz="4.41e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.067 0.078 0.018"/></geometry></collision>
  </link>
  <link name="l_toe">
    <inertial><mass value="0.012"/><inertia ixx="4.61e-06" iyy="1.64e-06" izz="6.01e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_toe.stl"/></geometry></visual>
    <collision><geometry><box size="0.039 0.067 0.011"/></geometry></collision>
  </link>
  <link name="r_thigh">
    <inertial><mass value="0.377"/><inertia ixx="0.000964" iyy="0.000964" izz="0.000197" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/r_thigh.stl"/></geometry></visual>
    <collision><geometry><box size="0.056 0.056 0.166"/></geometry></collision>
  </link>
  <link name="r_shin">
    <inertial><mass value="0.226"/><inertia ixx="0.0005" iyy="0.000494" izz="8.87e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/r_shin.stl"/></geometry></visual>
    <collision><geometry><box size="0.047 0.05 0.155"/></geometry></collision>
  </link>
  <link name="r_shoulder">
    <inertial><mass value="0.124"/><inertia ixx="0.000203" iyy="0.000203" izz="4e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/r_shoulder.stl"/></geometry></visual>
    <collision><geometry><box size="0.044 0.044 0.133"/></geometry></collision>
  </link>
  <!-- Geared 233:1, do not force it while the power is off -->
  <joint name="l_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_shoulder"/>
    <origin xyz="0 0.122 0.105"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.58" upper="1.16" velocity="2.9" effort="2.8"/>
  </joint>
  <!-- Bus servo 14, the strongest that we have -->
  <joint name="l_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_thigh"/>
    <origin xyz="0 0.061 -0.144"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.24" upper="0.77" velocity="1.1" effort="4.5"/>
  </joint>
  <!-- Syringe pair filled with oil, for the lesson on pressure -->
  <joint name="l_shin_joint" type="revolute">
    <parent link="l_thigh"/>
    <child link="l_shin"/>
    <origin xyz="0.009 0 -0.166"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.08" upper="1.30" velocity="1.7" effort="4.5"/>
  </joint>
  <!-- Braided air muscle at 2 bar -->
  <joint name="l_forearm_joint" type="revolute">
    <parent link="l_shoulder"/>
    <child link="l_forearm"/>
    <origin xyz="0 0.007 -0.133"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.43" upper="0.60" velocity="1.0" effort="3.8"/>
  </joint>
  <!-- Friction wrist that the pupils pose -->
  <joint name="l_hand_joint" type="revolute">
    <parent link="l_forearm"/>
    <child link="l_hand"/>
    <origin xyz="0 0 -0.117"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.91" upper="1.12" velocity="1.1" effort="2.6"/>
  </joint>
  <!-- Stepper, quiet enough for the microphones -->
  <joint name="neck_joint" type="revolute">
    <parent link="base_link"/>
    <child link="neck"/>
    <origin xyz="0 0 0.15"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.44" upper="1.40" velocity="1.1" effort="3.2"/>
  </joint>
  <!-- Leaf spring only -->
  <joint name="l_foot_joint" type="revolute">
    <parent link="l_shin"/>
    <child link="l_foot"/>
    <origin xyz="0 0 -0.155"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.40" upper="1.63" velocity="2.0" effort="3.7"/>
  </joint>
  <!-- Belt from a DC motor in the neck -->
  <joint name="skull_joint" type="revolute">
    <parent link="neck"/>
    <child link="skull"/>
    <origin xyz="0.006 0 0.044"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.42" upper="0.52" velocity="1.3" effort="1.2"/>
  </joint>
  <!-- Glued in, 1 degrees off centre -->
  <joint name="eye_camera_joint" type="fixed">
    <parent link="skull"/>
    <child link="eye_camera"/>
    <origin xyz="0.058 0 0.042"/>
  </joint>
  <!-- Silicone bellows, curls when inflated -->
  <joint name="l_thumb_joint" type="revolute">
    <parent link="l_hand"/>
    <child link="l_thumb"/>
    <origin xyz="0.013 -0.02 -0.022"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.33" upper="0.48" velocity="1.9" effort="1.7"/>
  </joint>
  <!-- Weighted like a doll's; they close when it lies down -->
  <joint name="eyelids_joint" type="revolute">
    <parent link="skull"/>
    <child link="eyelids"/>
    <origin xyz="0.053 0 0.05"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.43" upper="0.30" velocity="0.5" effort="4.2"/>
  </joint>
  <!-- A small balloon opens it -->
  <joint name="jaw_joint" type="revolute">
    <parent link="skull"/>
    <child link="jaw"/>
    <origin xyz="0.028 0 -0.017"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.49" upper="0.64" velocity="0.8" effort="1.4"/>
  </joint>
  <!-- Rubber hinge, bends as the weight rolls over it -->
  <joint name="l_toe_joint" type="revolute">
    <parent link="l_foot"/>
    <child link="l_toe"/>
    <origin xyz="0.083 0 -0.007"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.71" upper="1.61" velocity="0.8" effort="5.4"/>
  </joint>
  <!-- Windings run hot above 3 A -->
  <joint name="r_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_thigh"/>
    <origin xyz="0 -0.061 -0.144"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.99" upper="0.70" velocity="3.2" effort="2.9"/>
  </joint>
  <!-- Bleed the fluid line if the knee feels soft -->
  <joint name="r_shin_joint" type="revolute">
    <parent link="r_thigh"/>
    <child link="r_shin"/>
    <origin xyz="0.009 0 -0.166"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.64" upper="0.66" velocity="3.3" effort="4.5"/>
  </joint>
  <!-- Coreless motor, 11.1 V -->
  <joint name="r_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_shoulder"/>
    <origin xyz="0 -0.122 0.105"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.35" upper="1.59" velocity="3.9" effort="0.8"/>
  </joint>
</robot>
