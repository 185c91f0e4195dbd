<?xml version="1.0" encoding="UTF-8"?>
<robot name="marl_rover">
  <link name="base_link">
    <inertial><mass value="28.821"/><inertia ixx="0.433" iyy="0.901" izz="1.13" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.577 0.372 0.205"/></geometry></collision>
  </link>
  <link name="scoop_boom">
    <inertial><mass value="0.518"/><inertia ixx="0.000118" iyy="0.00437" izz="0.00437" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/scoop_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.316 0.037 0.037"/></geometry></collision>
  </link>
  <link name="right_rocker">
    <inertial><mass value="0.486"/><inertia ixx="0.000117" iyy="0.00628" izz="0.00622" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.391 0.028 0.046"/></geometry></collision>
  </link>
  <link name="mast_pan">
    <inertial><mass value="1.257"/><inertia ixx="0.0351" iyy="0.0351" izz="0.00037" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/mast_pan.stl"/></geometry></visual>
    <collision><geometry><box size="0.042 0.042 0.577"/></geometry></collision>
  </link>
  <link name="scoop">
    <inertial><mass value="0.286"/><inertia ixx="0.000243" iyy="0.000323" izz="0.000416" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/scoop.stl"/></geometry></visual>
    <collision><geometry><box size="0.102 0.084 0.056"/></geometry></collision>
  </link>
  <link name="lidar">
    <inertial><mass value="0.47"/><inertia ixx="0.000515" iyy="0.000515" izz="0.000678" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/lidar.stl"/></geometry></visual>
    <collision><geometry><box size="0.093 0.093 0.067"/></geometry></collision>
  </link>
  <link name="trailing_caster">
    <inertial><mass value="0.41"/><inertia ixx="0.000402" iyy="0.000597" izz="0.000288" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/trailing_caster.stl"/></geometry></visual>
    <collision><geometry><box size="0.084 0.037 0.102"/></geometry></collision>
  </link>
  <link name="gnss_antenna">
    <inertial><mass value="0.091"/><inertia ixx="3.51e-05" iyy="3.51e-05" izz="6.41e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/gnss_antenna.stl"/></geometry></visual>
    <collision><geometry><box size="0.065 0.065 0.02"/></geometry></collision>
  </link>
  <link name="right_front_wheel">
    <inertial><mass value="1.751"/><inertia ixx="0.00585" iyy="0.0101" izz="0.00585" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/right_front_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.186 0.074 0.186"/></geometry></collision>
  </link>
  <link name="drill_feed">
    <inertial><mass value="2.414"/><inertia ixx="0.0409" iyy="0.0409" izz="0.0017" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/drill_feed.stl"/></geometry></visual>
    <collision><geometry><box size="0.065 0.065 0.446"/></geometry></collision>
  </link>
  <link name="core_ejector">
    <inertial><mass value="0.021"/><inertia ixx="3.47e-05" iyy="3.47e-05" izz="7.88e-07" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/core_ejector.stl"/></geometry></visual>
    <collision><geometry><box size="0.015 0.015 0.14"/></geometry></collision>
  </link>
  <link name="right_rear_wheel">
    <inertial><mass value="3.418"/><inertia ixx="0.0114" iyy="0.0197" izz="0.0114" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/right_rear_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.186 0.074 0.186"/></geometry></collision>
  </link>
  <link name="hazard_camera">
    <inertial><mass value="0.022"/><inertia ixx="2.41e-06" iyy="2.41e-06" izz="2.87e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/hazard_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.028 0.028 0.023"/></geometry></collision>
  </link>
  <link name="auger">
    <inertial><mass value="0.556"/><inertia ixx="0.00647" iyy="0.00647" izz="0.000114" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.035 0.035 0.372"/></geometry></collision>
  </link>
  <link name="stereo_camera">
    <inertial><mass value="0.22"/><inertia ixx="0.000599" iyy="5.02e-05" izz="0.000599" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/stereo_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.037 0.177 0.037"/></geometry></collision>
  </link>
  <link name="lens_wiper">
    <inertial><mass value="0.002"/><inertia ixx="5.31e-07" iyy="5.25e-07" izz="1.08e-08" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/lens_wiper.stl"/></geometry></visual>
    <collision><geometry><box size="0.004 0.007 0.056"/></geometry></collision>
  </link>
  <link name="left_rocker">
    <inertial><mass value="0.435"/><inertia ixx="0.000105" iyy="0.00562" izz="0.00557" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://marl_rover/meshes/left_rocker.stl"/></geometry></visual>
    <collision><geometry><box size="0.391 0.028 0.046"/></geometry></collision>
  </link>
  <!-- Spool valve weeps when cold -->
  <joint name="scoop_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="scoop_boom"/>
    <origin xyz="0.26 -0.14 0.056"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.18" upper="1.44" velocity="0.5" effort="31"/>
  </joint>
  <!-- Free pivot on bronze bushes -->
  <joint name="right_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="right_rocker"/>
    <origin xyz="0.056 -0.223 -0.037"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.94" upper="1.90" velocity="1.5" effort="40"/>
  </joint>
  <!-- Servo; the cable loop limits its travel -->
  <joint name="mast_pan_joint" type="revolute">
    <parent link="base_link"/>
    <child link="mast_pan"/>
    <origin xyz="-0.13 0 0.121"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.32" upper="1.08" velocity="3.7" effort="15"/>
  </joint>
  <!-- Air cylinder, open or shut only -->
  <joint name="scoop_joint" type="revolute">
    <parent link="scoop_boom"/>
    <child link="scoop"/>
    <origin xyz="0.316 0 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.17" upper="1.62" velocity="1.9" effort="39"/>
  </joint>
  <!-- Shimmed by 0.5 mm to sit level -->
  <joint name="lidar_joint" type="fixed">
    <parent link="base_link"/>
    <child link="lidar"/>
    <origin xyz="0.232 0 0.14"/>
  </joint>
  <!-- Swivels by itself -->
  <joint name="trailing_caster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="trailing_caster"/>
    <origin xyz="-0.353 0 -0.112"/>
    <axis xyz="0 0 1"/>
    <limit velocity="6.9" effort="20"/>
  </joint>
  <!-- Phase centre measured by Marta Kariuki -->
  <joint name="gnss_antenna_joint" type="fixed">
    <parent link="mast_pan"/>
    <child link="gnss_antenna"/>
    <origin xyz="0 0 0.651"/>
  </joint>
  <!-- Encoder counts backwards; the motor driver flips the sign -->
  <joint name="right_front_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_front_wheel"/>
    <origin xyz="0.195 -0.046 -0.13"/>
    <axis xyz="0 1 0"/>
    <limit velocity="16.8" effort="26"/>
  </joint>
  <!-- Ram pushes with oil at 77 bar -->
  <joint name="drill_feed_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="drill_feed"/>
    <origin xyz="0.307 0 0.112"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.341" velocity="0.13" effort="10"/>
  </joint>
  <!-- One puff from the gas bottle clears the tube -->
  <joint name="core_ejector_joint" type="prismatic">
    <parent link="drill_feed"/>
    <child link="core_ejector"/>
    <origin xyz="0.042 0 -0.056"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.099" velocity="0.37" effort="53"/>
  </joint>
  <!-- Brushless unit replaced after the June trial -->
  <joint name="right_rear_wheel_joint" type="continuous">
    <parent link="right_rocker"/>
    <child link="right_rear_wheel"/>
    <origin xyz="-0.195 -0.046 -0.13"/>
    <axis xyz="0 1 0"/>
    <limit velocity="23.9" effort="18"/>
  </joint>
  <!-- Aimed once with a thumbscrew -->
  <joint name="hazard_camera_joint" type="revolute">
    <parent link="base_link"/>
    <child link="hazard_camera"/>
    <origin xyz="0.316 0.102 0.019"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.62" upper="1.76" velocity="0.7" effort="27"/>
  </joint>
  <!-- Gerotor on the same oil circuit as the feed -->
  <joint name="auger_joint" type="continuous">
    <parent link="drill_feed"/>
    <child link="auger"/>
    <origin xyz="0 0 -0.242"/>
    <axis xyz="0 0 1"/>
    <limit velocity="13.9" effort="27"/>
  </joint>
  <!-- Small 12 V gearmotor with a brake -->
  <joint name="stereo_camera_joint" type="revolute">
    <parent link="mast_pan"/>
    <child link="stereo_camera"/>
    <origin xyz="0.019 0 0.586"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.45" upper="0.57" velocity="1.2" effort="46"/>
  </joint>
  <!-- Shares the air line of the dust blower -->
  <joint name="lens_wiper_joint" type="revolute">
    <parent link="stereo_camera"/>
    <child link="lens_wiper"/>
    <origin xyz="0.02 0 -0.019"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.43" upper="1.01" velocity="3.6" effort="12"/>
  </joint>
  <!-- Follows the ground; no motor, only the differential bar -->
  <joint name="left_rocker_joint" type="revolute">
    <parent link="base_link"/>
    <child link="left_rocker"/>
    <origin xyz="0.056 0.223 -0.037"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.24" upper="0.54" velocity="1.8" effort="24"/>
  </joint>
</robot>
